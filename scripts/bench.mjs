// `npm run bench`: search speed in WebAssembly and natively, then the page's own timings.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { output, root, run } from "./shell.mjs";

const NODES = 1_000_000;
const ROUNDS = 9;
const POSITIONS = {
  placement: "7/2s4/2S4/2s1S2/3Ss2/1S1s3/7 a place 0",
  opening: "ssssSSS/SSSSSSS/SSsSSss/sSs1Sss/SSsSsss/ssSssSs/ssSsSSs a open 0",
  crowded: "SSSsSSs/sSS2Ss/s2sSSs/sSS2Ss/ssSs1ss/ssSss2/sSSs2s a move 0",
  sparse: "3s1s1/4sss/1S5/7/2s4/4S2/3SSS1 d move 0",
};

await import("./build.mjs");
run("cargo", ["build", "--quiet", "--release", "--features", "lab", "--bin", "lab"]);
/** @type {typeof import("../dist/types/index.js")} */
const { Game } = await import(pathToFileURL(join(root, "dist/index.js")).href);

/** The searches take turns, so that a slow spell of the machine falls on both.
 * @param {(() => { nodes: number, ms: number })[]} searches
 * @returns {number[]} millions of nodes a second for each, in its best round */
function speeds(...searches) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    searches.map((search) => search()).map(({ nodes, ms }) => nodes / ms / 1000),
  );
  return searches.map((_, index) => Math.max(...rounds.map((round) => round[index])));
}

/** @param {string} position
 * @param {import("../dist/types/index.js").SearchOptions} options
 * @returns {{ nodes: number, ms: number }} */
function timed(position, options) {
  const started = performance.now();
  const { nodes } = new Game({ position }).search({ ...options, seed: 1 });
  return { nodes, ms: performance.now() - started };
}

const lab = [
  "run",
  "--quiet",
  "--release",
  "--features",
  "lab",
  "--bin",
  "lab",
  "--",
  "bench",
  "--nodes",
  String(NODES),
];
const rows = Object.entries(POSITIONS).map(([name, position]) => {
  const [native, wasm] = speeds(
    () => JSON.parse(output("cargo", [...lab, position])),
    () => timed(position, { nodes: NODES }),
  );
  return {
    position: name,
    "native Mnodes/s": native.toFixed(2),
    "wasm Mnodes/s": wasm.toFixed(2),
    "wasm/native": `${Math.round((100 * wasm) / native)}%`,
    "level 3 ms": timed(position, { level: 3 }).ms.toFixed(1),
    "level 8 ms": timed(position, { level: 8 }).ms.toFixed(0),
  };
});
console.table(rows);

const record = (/** @type {number} */ steps) =>
  `[Position "6s/7/7/7/7/7/S6 a move"][StallLimit "0"]${"a1-a2 g7-g6 a2-a1 g6-g7 {a comment of some length} ".repeat(steps / 4)}`;
for (const steps of [5000, 10_000, 20_000]) {
  const started = performance.now();
  Game.fromRecord(record(steps)).free();
  console.log(`Reading a record of ${steps} steps: ${(performance.now() - started).toFixed(0)} ms`);
}

await import("./bench-page.mjs");
await import("./bench-live.mjs");

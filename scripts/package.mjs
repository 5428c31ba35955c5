// Builds the npm package into dist/.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { minify } from "terser";
import { bundle, script, WASM_FILE } from "./bundle.mjs";
import { WASM_TARGET } from "./setup.mjs";
import { fail, output, root, run, say } from "./shell.mjs";

/** What rustc emits by default; every browser since late 2021 has them all. */
const WASM_FEATURES = [
  "bulk-memory",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
  "sign-ext",
];

/** Each makes the packed module smaller. A large function inlined into its one caller packs worse than a call. */
const WASM_PASSES = [
  "--one-caller-inline-max-function-size=20",
  "--zero-filled-memory",
  "--low-memory-unused",
  "-Os",
  "--converge",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** Panic locations would otherwise carry the builder's folders into the package.
 * @returns {string} */
function withoutLocalPaths() {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(registries) ? readdirSync(registries) : [];
  return folders.map((folder) => `--remap-path-prefix=${join(registries, folder)}=`).join("\x1f");
}

/** The generated names hold hashes, which no compression shrinks, and the script has each of them three times.
 * @param {string[]} features */
function shortenNames(features) {
  const pass = "--minify-imports-and-exports-and-modules";
  const report = output("wasm-opt", [pass, ...features, WASM_FILE, "-o", WASM_FILE]);
  const path = join(root, "target/pkg/kharbga.js");
  let glue = readFileSync(path, "utf8").replace('"./kharbga_bg.js":', "a:");
  const renamings = [...report.matchAll(/^(\w+) => (\S+)/gm)];
  if (renamings.length === 0) fail("wasm-opt's report has changed: update scripts/package.mjs");
  for (const [, name, short] of renamings) {
    const exportOrImport = new RegExp(`(?<=\\bwasm\\.)${name}\\b|\\b${name}(?=: function)`, "g");
    glue = glue.replace(exportOrImport, () => `${short}`);
  }
  writeFileSync(path, glue);
}

export function buildWasm() {
  say("Compiling the rules and the search to WebAssembly");
  run("cargo", ["fetch", "--quiet", "--locked", "--target", WASM_TARGET]);
  const options = ["--mode", "no-install", "--target", "web", "--no-pack", "--out-dir", "target/pkg"];
  run("wasm-pack", ["--log-level", "error", "build", ...options, "--", "--locked"], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: withoutLocalPaths() },
  });
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  run("wasm-opt", [...WASM_PASSES, ...features, "target/pkg/kharbga_bg.wasm", "-o", WASM_FILE]);
  shortenNames(features);
}

export async function buildPackage() {
  say("Bundling the package");
  await bundle({
    entryPoints: ["www/index.ts", "www/element.ts", "www/diagram.ts"],
    format: "esm",
    splitting: true,
    chunkNames: "shared-[hash]",
    outdir: "dist",
  });
  // With the packed module first, the page's glue and the worker's lie near enough for gzip to share them.
  const embedded = await script("www/script.ts", { inject: ["built:wasm"] });
  // A second minifier, for the one file that has a limit. ASCII, since the host page may be in any encoding.
  const { code } = await minify(embedded, { ecma: 2018, compress: { passes: 2 }, format: { ascii_only: true } });
  writeFileSync(join(root, "dist/kharbga.js"), code ?? fail("terser gave no output"));
  writeFileSync(join(root, "dist/kharbga-worker.js"), await script("www/engine/worker.ts"));
  run("tsc", ["--project", "www/tsconfig.types.json"]);
}

// `npm test`: every check, the quickest first. With `--quick`, only those that take seconds and need no browser.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { requireBrowsers } from "./browsers.mjs";
import { setUpRelay, setUpRustLinters, WASM_TARGET } from "./setup.mjs";
import { root, run, say } from "./shell.mjs";

const quick = process.argv.includes("--quick");
/** More than two cores could keep busy, since a test of a page spends half of its time waiting. */
const FILES_AT_ONCE = 4;
const SLOW_FILES = [
  "published.test.mjs",
  "memory.test.mjs",
  "search.test.mjs",
  "far-chaos.test.mjs",
  "live.test.mjs",
  "goals.test.mjs",
  "review.test.mjs",
];
/** The Rust test modules that play thousands of games. */
const SLOW_MODULES = ["properties::", "search::", "opening::", "fuzz::"];

/** @param {string} title
 * @param {string} program
 * @param {string[]} args */
function check(title, program, args) {
  say(title);
  run(program, args, { stdio: ["ignore", "inherit", "inherit"] });
}

/** @param {string[]} folders
 * @returns {string[]} */
function nodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith(".test.mjs") && !(quick && SLOW_FILES.includes(name)))
      .map((name) => join(folder, name)),
  );
  return ["--test", `--test-reporter=${quick ? "dot" : "spec"}`, `--test-concurrency=${FILES_AT_ONCE}`, ...files];
}

await import("./build.mjs");
setUpRustLinters();
if (!quick) setUpRelay();

check("rustfmt", "cargo", ["fmt", "--check"]);
check("Biome", "biome", ["ci", "--error-on-warnings", "."]);
for (const project of ["www", "www/app/offline", "scripts"]) check(`tsc, ${project}`, "tsc", ["--project", project]);
if (quick) {
  const skipped = SLOW_MODULES.flatMap((name) => ["--skip", name]);
  check("Rust tests", "cargo", [
    "test",
    "--locked",
    "--quiet",
    "--features",
    "lab",
    "--test",
    "rust",
    "--",
    ...skipped,
  ]);
} else {
  check("clippy, native", "cargo", [
    "clippy",
    "--locked",
    "--all-targets",
    "--features",
    "lab",
    "--",
    "-D",
    "warnings",
  ]);
  check("clippy, WebAssembly", "cargo", ["clippy", "--locked", "--target", WASM_TARGET, "--", "-D", "warnings"]);
  check("Rust tests", "cargo", ["test", "--locked", "--features", "lab"]);
}
check("Package and model tests", process.execPath, nodeTests("tests/package", "tests/model"));
if (!quick) {
  requireBrowsers();
  check("Browser tests", process.execPath, nodeTests("tests/browser"));
}

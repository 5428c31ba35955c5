// `npm test`: every check, the quickest first.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { requireBrowsers } from "./browsers.mjs";
import { setUpRustLinters, WASM_TARGET } from "./setup.mjs";
import { root, run, say } from "./shell.mjs";

/** @param {string} title
 * @param {string} program
 * @param {string[]} args */
function check(title, program, args) {
  say(title);
  run(program, args, { stdio: ["ignore", "inherit", "inherit"] });
}

/** @param {string} folder
 * @returns {string[]} */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.mjs"));
  return ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files.map((name) => join(folder, name))];
}

await import("./build.mjs");
setUpRustLinters();

check("rustfmt", "cargo", ["fmt", "--check"]);
check("clippy, native", "cargo", ["clippy", "--locked", "--all-targets", "--features", "lab", "--", "-D", "warnings"]);
check("clippy, WebAssembly", "cargo", ["clippy", "--locked", "--target", WASM_TARGET, "--", "-D", "warnings"]);
check("Biome", "biome", ["ci", "--error-on-warnings", "."]);
for (const project of ["www", "www/app/offline", "scripts"]) check(`tsc, ${project}`, "tsc", ["--project", project]);
check("Rust tests", "cargo", ["test", "--locked", "--features", "lab"]);
check("Package tests", process.execPath, nodeTests("tests/package"));
requireBrowsers();
check("Browser tests", process.execPath, nodeTests("tests/browser"));

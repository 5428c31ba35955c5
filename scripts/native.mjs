// Builds the native tools for this very processor, with the same Rust as everything else.
import { join } from "node:path";
import { setUpRust } from "./setup.mjs";
import { root, run } from "./shell.mjs";

/** The loop vectoriser turns the trainer's rows into gathers, which are slower. */
const FLAGS = ["-Ctarget-cpu=native", "-Cno-vectorize-loops"];

/** @returns {string} the program's path */
export function buildLab() {
  setUpRust();
  run(
    "cargo",
    ["build", "--quiet", "--profile", "lab", "--features", "lab", "--bin", "lab", "--target-dir", "target"],
    {
      env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: FLAGS.join("\x1f") },
    },
  );
  return join(root, "target/lab/lab");
}

// Compiles the Rust to WebAssembly, in pkg/. Cargo.toml and .cargo/config.toml have the options.
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { run, say } from "./shell.mjs";

export function buildWasm() {
  say("Compiling the rules and the search to WebAssembly");
  // A panic's location would otherwise carry the builder's home folder into the package.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const cargo = ["--locked", "--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify([remap])}`];
  run("wasm-pack", [
    "--log-level",
    "error",
    "build",
    "--mode",
    "no-install",
    "--target",
    "web",
    "--no-pack",
    "--",
    ...cargo,
  ]);
}

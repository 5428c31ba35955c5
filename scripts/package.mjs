// Builds the npm package into dist/.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { bundle, script, WASM_FILE } from "./bundle.mjs";
import { WASM_TARGET } from "./setup.mjs";
import { root, run, say } from "./shell.mjs";

/** What rustc emits by default; every browser since late 2021 has them all. */
const WASM_FEATURES = [
  "bulk-memory",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
  "sign-ext",
];

/** Panic locations would otherwise carry the builder's folders into the package.
 * @returns {string} */
function withoutLocalPaths() {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(registries) ? readdirSync(registries) : [];
  return folders.map((folder) => `--remap-path-prefix=${join(registries, folder)}=`).join("\x1f");
}

export function buildWasm() {
  say("Compiling the rules and the search to WebAssembly");
  run("cargo", ["fetch", "--quiet", "--locked", "--target", WASM_TARGET]);
  const options = ["--mode", "no-install", "--target", "web", "--no-pack", "--out-dir", "target/pkg"];
  run("wasm-pack", ["--log-level", "error", "build", ...options, "--", "--locked"], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: withoutLocalPaths() },
  });
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  run("wasm-opt", ["-Os", "--converge", ...features, ...strip, "target/pkg/kharbga_bg.wasm", "-o", WASM_FILE]);
}

export async function buildPackage() {
  say("Bundling the package");
  await bundle({
    entryPoints: ["www/index.ts", "www/element.ts"],
    format: "esm",
    splitting: true,
    chunkNames: "engine",
    outdir: "dist",
  });
  writeFileSync(join(root, "dist/kharbga.js"), await script("www/script.ts"));
  writeFileSync(join(root, "dist/kharbga-worker.js"), await script("www/engine/worker.ts"));
  run("tsc", ["--project", "www/tsconfig.types.json"]);
}

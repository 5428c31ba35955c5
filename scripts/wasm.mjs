// Compiles the Rust to a small WebAssembly module, with its glue, in target/pkg/.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { PACKED_FILE, UNPACKER_FILE, WASM_FILE } from "./bundle.mjs";
import { WASM_TARGET } from "./setup.mjs";
import { fail, output, root, run, say } from "./shell.mjs";
import { withBareTraps, withoutPadding, withoutPanicLocations } from "./wat.mjs";

/** rustc's default features, less reference types, by LLVM's names and by wasm-opt's. wasm-opt refuses any other. */
const FEATURES = {
  "bulk-memory": "bulk-memory",
  "mutable-globals": "mutable-globals",
  "nontrapping-fptoint": "nontrapping-float-to-int",
  "sign-ext": "sign-ext",
};

const FEATURE_FLAGS = [
  "-Ctarget-feature=-reference-types",
  // The standard library claims features that it does not use, and wasm-bindgen would take it at its word.
  "-Clink-arg=--no-check-features",
  `-Clink-arg=--features=${Object.keys(FEATURES)}`,
];

/** Each makes the packed module smaller. A large function inlined into its one caller packs worse than a call. */
const PASSES = [
  "--one-caller-inline-max-function-size=20",
  "--zero-filled-memory",
  "--low-memory-unused",
  "--traps-never-happen",
  "-Os",
  "--converge",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** Panic locations would otherwise carry the builder's folders into the package.
 * @returns {string[]} */
function withoutLocalPaths() {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(registries) ? readdirSync(registries) : [];
  return folders.map((folder) => `--remap-path-prefix=${join(registries, folder)}=`);
}

function compile() {
  run("cargo", ["fetch", "--quiet", "--locked", "--target", WASM_TARGET]);
  // Left to itself, "z" would call even the smallest functions, and halve the search's speed.
  const flags = [...withoutLocalPaths(), ...FEATURE_FLAGS, "-Cllvm-args=-inline-threshold=15"];
  const options = ["--mode", "no-install", "--target", "web", "--no-pack"];
  const names = ["--out-dir", "../target/pkg", "--out-name", "kharbga"];
  run("wasm-pack", ["--log-level", "error", "build", "wasm", ...options, ...names, "--", "--locked"], {
    // For size. The search keeps its speed by `#[inline(always)]` and `unrolled!`.
    env: { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "z", CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
}

/** @param {string} from
 * @param {string} to
 * @param {string[]} passes
 * @returns {string[]} the arguments for wasm-opt */
function optimiser(from, to, ...passes) {
  return [...passes, ...Object.values(FEATURES).map((feature) => `--enable-${feature}`), from, "-o", to];
}

function optimise() {
  const path = join(root, "target/pkg/kharbga.wat");
  run("wasm-opt", optimiser("target/pkg/kharbga_bg.wasm", path, "--emit-text", "--quiet"));
  const text = readFileSync(path, "utf8");
  const edited = [withBareTraps, withoutPadding, withoutPanicLocations].reduce((before, edit) => {
    const after = edit(before);
    return after === before ? fail(`wasm-opt's text has changed: update ${edit.name} in scripts/wat.mjs`) : after;
  }, text);
  writeFileSync(path, edited);
  run("wasm-opt", optimiser(path, WASM_FILE, ...PASSES));
}

/** The generated names hold hashes, which no compression shrinks, and the script has each of them three times. */
function shortenNames() {
  const report = output("wasm-opt", optimiser(WASM_FILE, WASM_FILE, "--minify-imports-and-exports-and-modules"));
  const path = join(root, "target/pkg/kharbga.js");
  let glue = readFileSync(path, "utf8").replace('"./kharbga_bg.js":', "a:");
  const renamings = [...report.matchAll(/^(\w+) => (\S+)/gm)];
  if (renamings.length === 0) fail("wasm-opt's report has changed: update scripts/wasm.mjs");
  for (const [, name, short] of renamings) {
    const exportOrImport = new RegExp(`(?<=\\bwasm\\.)${name}\\b|\\b${name}(?=: function)`, "g");
    glue = glue.replace(exportOrImport, () => `${short}`);
  }
  writeFileSync(path, glue);
}

/** Packs the module, and builds the one that unpacks it. */
function pack() {
  const packer = ["--quiet", "--locked", "--release", "--package", "packer", "--target-dir", "target"];
  run("cargo", ["run", ...packer, "--", WASM_FILE, "src/eval/weights.bin", PACKED_FILE]);
  run("cargo", ["rustc", ...packer, "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: FEATURE_FLAGS.join("\x1f") },
  });
  run("wasm-opt", optimiser(`target/${WASM_TARGET}/release/packer.wasm`, UNPACKER_FILE, ...PASSES));
}

export function buildWasm() {
  say("Compiling the rules and the search to WebAssembly");
  compile();
  optimise();
  shortenNames();
  pack();
}

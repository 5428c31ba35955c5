// The tools that a build needs beyond Rust and Node.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, prependPath, root, run, say, succeeds, which } from "./shell.mjs";
import { cargoInstall, condaInstall, ensure } from "./tools.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** The newest Rust that conda-forge has with that target. */
export const CONDA_RUST = "1.96.0";
/** The newest that compiles with the oldest Rust that Cargo.toml allows. */
const WASM_PACK = "0.14.0";

/** @param {string} version
 * @returns {string[]} conda-forge's packages for a Rust that compiles to WebAssembly */
export function condaRust(version) {
  return [`rust=${version}`, `rust-std-${WASM_TARGET}=${version}`];
}

/** @returns {boolean} */
function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}

/** @returns {string} the version of the crate, which the command must match exactly */
function bindgenVersion() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  return /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? fail("Cargo.lock lacks wasm-bindgen");
}

/** Installs the pinned npm packages, and puts their programs on PATH. wasm-opt is one. */
export function setUpNpmPackages() {
  /** @type {{ devDependencies: Record<string, string> }} */
  const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const complete = Object.entries(devDependencies).every(([name, version]) => {
    const manifest = join(root, "node_modules", name, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  });
  if (!complete) {
    say("Installing the npm packages");
    run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
  prependPath(join(root, "node_modules/.bin"));
}

/** Puts a Rust that can compile to WebAssembly on PATH. */
export function setUpRust() {
  ensure(`rust-${WASM_TARGET}`, hasWasmTarget, (folder) => {
    if (succeeds("rustup", ["target", "add", WASM_TARGET])) return;
    if (!which("micromamba"))
      fail(`Rust with the ${WASM_TARGET} target is needed, and rustup could not add it: see https://rustup.rs`);
    say("rustup could not add the target, so a Rust that has it comes from conda-forge");
    condaInstall(folder, condaRust(CONDA_RUST));
  });
}

/** Puts everything that a build needs on PATH. */
export function setUp() {
  setUpRust();
  ensure(
    `wasm-pack-${WASM_PACK}`,
    () => output("wasm-pack", ["--version"]) === `wasm-pack ${WASM_PACK}`,
    (folder) => cargoInstall(folder, [`wasm-pack@${WASM_PACK}`]),
  );
  const bindgen = bindgenVersion();
  ensure(
    `wasm-bindgen-${bindgen}`,
    () => output("wasm-bindgen", ["--version"]).split(" ")[1] === bindgen,
    (folder) => cargoInstall(folder, [`wasm-bindgen-cli@${bindgen}`, "--no-default-features", "--bin", "wasm-bindgen"]),
  );
  setUpNpmPackages();
}

// Finds the build tools, and installs the missing ones into a cache outside the checkout.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, output, prependPath, root, run, say, which } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const NOSTR_SDK = "0.45.1";
const WASM_PACK = "0.14.0";
/** Older releases of wasm-opt cannot read what today's rustc writes. */
const OLDEST_BINARYEN = 121;

const cache =
  process.env.KHARBGA_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "kharbga");

/** Makes a tool available: as it is, from the cache, or by installing it there.
 * @param {string} name also its folder in the cache
 * @param {() => boolean} works
 * @param {(folder: string) => void} install */
function ensure(name, works, install) {
  if (works()) return;
  const folder = join(cache, name);
  for (const programs of ["bin", "Library/bin", "node_modules/.bin"]) prependPath(join(folder, programs));
  if (works()) return;
  say(`Installing ${name} (tools are cached in ${cache})`);
  rmSync(folder, { recursive: true, force: true });
  install(folder);
  if (!works()) fail(`${name} was installed but does not run`);
}

/** @param {string} folder
 * @param {string[]} packages
 * @returns {boolean} false where there is no micromamba */
function fromConda(folder, packages) {
  if (!which("micromamba")) return false;
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const places = ["--root-prefix", join(cache, "conda"), "--prefix", folder];
  run("micromamba", ["create", "--yes", "--quiet", ...places, ...channel, ...packages]);
  return true;
}

/** @param {string} folder
 * @param {string[]} crate */
function fromCargo(folder, crate) {
  say("Compiling it takes a minute or two, once");
  // A debug build is ready five times sooner, and these tools run for a second.
  run("cargo", ["install", "--quiet", "--debug", "--root", folder, ...crate], {
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "0" },
  });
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

function ensureNpmPackages() {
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
    if (fromConda(folder, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`])) return;
    if (!which("rustup")) fail(`Rust with the ${WASM_TARGET} target is needed: see https://rustup.rs`);
    run("rustup", ["target", "add", WASM_TARGET]);
  });
}

/** Puts rustfmt and clippy on PATH; a minimal rustup profile lacks them. */
export function setUpRustLinters() {
  ensure(
    "rustfmt-and-clippy",
    () => ["fmt", "clippy"].every((tool) => output("cargo", [tool, "--version"])),
    () => run("rustup", ["component", "add", "rustfmt", "clippy"]),
  );
}

/** Makes rust-nostr's relay importable, for the tests of live play.
 * @returns {string} the Python to run it with */
export function setUpRelay() {
  const python =
    ["python3", "python"].find(which) ?? fail("Python 3.9 or later, with pip, is needed for the test relays");
  const name = `nostr-sdk-${NOSTR_SDK}`;
  process.env.PYTHONPATH = join(cache, name);
  ensure(
    name,
    () => existsSync(join(cache, name, "nostr_sdk")),
    (folder) =>
      run(python, ["-m", "pip", "install", "--quiet", "--no-deps", "--target", folder, `nostr-sdk==${NOSTR_SDK}`]),
  );
  return python;
}

/** Puts wasm-opt on PATH. */
export function setUpOptimiser() {
  ensure(
    "wasm-opt",
    () => Number(/\d+/.exec(output("wasm-opt", ["--version"]))?.[0]) >= OLDEST_BINARYEN,
    (folder) =>
      fromConda(folder, [`binaryen>=${OLDEST_BINARYEN}`]) ||
      run("npm", ["install", "--prefix", folder, "binaryen@132"]),
  );
}

/** Puts everything that a build needs on PATH. */
export function setUp() {
  setUpRust();
  ensure(
    "wasm-pack",
    () => output("wasm-pack", ["--version"]) !== "",
    (folder) => fromConda(folder, [`wasm-pack=${WASM_PACK}`]) || fromCargo(folder, [`wasm-pack@${WASM_PACK}`]),
  );
  const bindgen = bindgenVersion();
  ensure(
    `wasm-bindgen-${bindgen}`,
    () => output("wasm-bindgen", ["--version"]).split(" ")[1] === bindgen,
    // conda-forge does not package it.
    (folder) => fromCargo(folder, [`wasm-bindgen-cli@${bindgen}`, "--no-default-features", "--bin", "wasm-bindgen"]),
  );
  setUpOptimiser();
  ensureNpmPackages();
}

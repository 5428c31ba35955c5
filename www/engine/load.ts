// Compiles the WebAssembly module once, when it is first needed.
import packed from "built:wasm";
import initAsync, { initSync } from "../../target/pkg/kharbga.js";
import { KharbgaError } from "./error.js";
import { unpack, unpackLater } from "./unpack.js";

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

let compiled: WebAssembly.Module | undefined;
let compiling: Promise<void> | undefined;

/** A policy that forbids WebAssembly refuses even the empty module; an old browser refuses only ours. */
function diagnose(cause: unknown): KharbgaError {
  try {
    if (typeof WebAssembly === "object") new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)));
    return new KharbgaError("unsupported-browser", `this browser cannot run the game's WebAssembly (${cause})`);
  } catch {
    return new KharbgaError("wasm-blocked", "the Content Security Policy must allow 'wasm-unsafe-eval' in script-src");
  }
}

export function load(): WebAssembly.Module {
  try {
    compiled ??= new WebAssembly.Module(unpack(packed));
    initSync({ module: compiled });
    return compiled;
  } catch (cause) {
    throw diagnose(cause);
  }
}

/**
 * Loads the engine without blocking. Optional, except on the main thread of Chrome before 115, which refuses
 * to load it synchronously: there, await this before the first `new Game()`.
 */
export function ready(): Promise<void> {
  compiling ??= (async () => {
    if (compiled) return void load();
    try {
      const module = await WebAssembly.compile(await unpackLater(packed));
      compiled ??= module;
      await initAsync({ module_or_path: compiled });
    } catch (cause) {
      throw diagnose(cause);
    }
  })();
  return compiling;
}

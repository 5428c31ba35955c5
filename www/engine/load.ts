// Starts the WebAssembly module once, when it is first needed.
import source from "built:wasm";
import init, { initSync } from "../../pkg/kharbga.js";
import { KharbgaError } from "./error.js";

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

let loading: Promise<void> | undefined;

/** A policy that forbids WebAssembly refuses even the empty module; an old browser refuses only ours. */
function diagnose(cause: unknown): KharbgaError {
  try {
    if (typeof WebAssembly === "object") new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)));
    return new KharbgaError("unsupported-browser", `this browser cannot run the game's WebAssembly (${cause})`);
  } catch {
    return new KharbgaError("wasm-blocked", "the Content Security Policy must allow 'wasm-unsafe-eval' in script-src");
  }
}

/** Does nothing once the module has started. */
export function load(): void {
  try {
    initSync({ module: source as BufferSource });
  } catch (cause) {
    throw diagnose(cause);
  }
}

async function loadInlined(): Promise<void> {
  const module = await WebAssembly.compile(source as BufferSource);
  try {
    // At once where the browser allows it: `init` would replace an instance that `load` made while it waited.
    initSync({ module });
  } catch {
    await init({ module_or_path: module });
  }
}

/**
 * Loads the engine without blocking. Optional, except on the main thread of Chrome before 115, which refuses
 * to load it synchronously: there, await this before the first `new Game()`.
 */
export function ready(): Promise<void> {
  loading ??= loadInlined().catch((cause) => Promise.reject(diagnose(cause)));
  return loading;
}

/** In place of {@link ready} for the hosted site, which compiles the module while it downloads. */
export async function fetchEngine(folder: string): Promise<void> {
  await init({ module_or_path: new URL(source as string, folder) }).catch((cause) => Promise.reject(diagnose(cause)));
}

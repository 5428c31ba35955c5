// The tie between a `Game` and its part in WebAssembly memory.
import * as wasm from "../../pkg/kharbga.js";
import { KharbgaError } from "./error.js";
import { load } from "./load.js";

/** Little enough for a phone's tab, and room for over a million clones. One call adds a few megabytes at most. */
const MOST_BYTES = 128 * 2 ** 20;

/** Loads the engine, and refuses to go on if its games fill it: running out would break every one of them. */
export function requireRoom(): void {
  load();
  if (wasm.bytesInUse() < MOST_BYTES) return;
  throw new KharbgaError("out-of-memory", "too many games are in memory: call free() on those that are done with");
}

/** An object of the class `Game` around the handle that `make` gives. */
export function holding<T>(type: { prototype: T }, make: () => wasm.Game): T {
  requireRoom();
  return around(type, make());
}

export function around<T>(type: { prototype: T }, handle: wasm.Game): T {
  return Object.assign(Object.create(type.prototype as object), { handle });
}

export function handleOf(game: object): wasm.Game {
  const { handle } = game as { handle?: wasm.Game };
  if (!handle) throw new KharbgaError("freed", "this game has been freed");
  return handle;
}

/** For a game that a caller gives as an argument, which may be anything. */
export function copyOfHandle(game: object): wasm.Game {
  try {
    const handle = handleOf(game);
    if (handle instanceof wasm.Game) return handle.copy();
  } catch {
    // Refused below.
  }
  throw new KharbgaError("invalid-argument", "expected a Game that has not been freed");
}

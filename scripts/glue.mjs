// Cuts wasm-bindgen's JavaScript down to what the package needs.
import { fail } from "./shell.mjs";

/** Without TextEncoder and TextDecoder, which jsdom lacks. */
const STRINGS = `import { decode as decodeText, encode } from "../../www/engine/utf8.ts";
let WASM_VECTOR_LEN = 0;
function passStringToWasm0(text, malloc) {
  const bytes = encode(text);
  const ptr = malloc(WASM_VECTOR_LEN = bytes.length, 1) >>> 0;
  getUint8ArrayMemory0().set(bytes, ptr);
  return ptr;
}`;

/**
 * wasm-bindgen's own asynchronous loader fetches a URL, which breaks webpack even when unused, and would
 * replace an instance that a synchronous load made while it waited. This one does neither.
 */
const LOADERS = `let wasm;
export function initSync({ module }) {
  wasm ||= new WebAssembly.Instance(module, __wbg_get_imports()).exports;
}
export default async function ({ module_or_path: module }) {
  const { exports } = await WebAssembly.instantiate(module, __wbg_get_imports());
  wasm ||= exports;
}`;

/** Growing the memory empties the old views of it. */
const DATA_VIEW = `function getDataViewMemory0() {
  const { buffer } = getUint8ArrayMemory0();
  return cachedDataViewMemory0?.buffer === buffer ? cachedDataViewMemory0 : (cachedDataViewMemory0 = new DataView(buffer));
}`;

/** @type {[RegExp, string][]} */
const CHANGES = [
  [/^function passStringToWasm0.*?^}/ms, STRINGS],
  // A view for each string would cost more than reading it.
  [
    /decodeText\(getUint8ArrayMemory0\(\)\.subarray\(ptr, ptr \+ len\)\)/,
    "decodeText(getUint8ArrayMemory0(), ptr, ptr + len)",
  ],
  [/^function getDataViewMemory0.*?^}/ms, DATA_VIEW],
  [/^let cachedTextDecoder.*^let WASM_VECTOR_LEN = 0;\s+let wasmModule.*/ms, LOADERS],
  // www/engine/game.ts wraps these classes, so no caller meets them.
  [/^if \(Symbol\.dispose\).*|^ +_assertClass\(.*/gm, ""],
];

/** A bundler cannot drop unused methods. The worker only makes a `Game`, hands it to a `Search` and frees it.
 * @param {string} gameClass
 * @returns {string} */
function withoutMethods(gameClass) {
  return gameClass.replace(/^ {4}(?!constructor\(|free\(|__destroy)\w.*?^ {4}}/gms, "");
}

/** @param {string} generated
 * @param {boolean} forWorker
 * @returns {string} */
export function slimGlue(generated, forWorker) {
  const glue = CHANGES.reduce((text, [old, fresh]) => {
    const changed = text.replace(old, fresh);
    return changed === text ? fail(`wasm-bindgen's glue no longer has ${old}: update scripts/glue.mjs`) : changed;
  }, generated);
  return forWorker ? glue.replace(/^export class Game .*?^}/ms, withoutMethods) : glue;
}

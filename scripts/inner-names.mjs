// The members that nothing outside the embedded script can know by name, so that the minifier may shorten them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** Their classes, types and phrases never leave the script, except as the files below say. */
const INNER_FOLDERS = ["www/play", "www/board", "www/element"];
/** What callers, the worker and the storage see. */
const OUTER_PATHS = ["www/engine", "www/store", "www/element/public.ts", "www/element/kharbga-game.ts"];
const MEMBER = /^ {2}(?:(?:private|readonly|async|get) )*([a-z]\w+)\??(?=[(:<!]| =)/gm;
const QUOTED = /"(?:[^"\\\n]|\\.)*"/g;

/** @param {string} path a file, or a folder of them
 * @returns {string} */
function sourceOf(path) {
  const names = path.endsWith(".ts") ? [""] : readdirSync(join(root, path), { recursive: true, encoding: "utf8" });
  const files = names.map((name) => join(root, path, name)).filter((file) => file.endsWith(".ts"));
  return files.map((file) => readFileSync(file, "utf8")).join("\n");
}

/** A name that is also written as a string may be looked up by it, and so stays. Terser itself spares the browser's names.
 * @returns {string[]} */
export function innerNames() {
  const inner = INNER_FOLDERS.map(sourceOf).join("\n");
  const outer = OUTER_PATHS.map(sourceOf).join("\n");
  const quoted = (inner + sourceOf("www/shared")).match(QUOTED)?.filter((text) => !text.includes(" ")) ?? [];
  const kept = new Set(`${outer.replace(/\/\*.*?\*\/|\/\/ .*/g, "")} ${quoted}`.match(/\w+/g));
  return [...new Set(Array.from(inner.matchAll(MEMBER), ([, name]) => name))].filter((name) => !kept.has(name));
}

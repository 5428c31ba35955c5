// The esbuild set-up that the package and the site share: the WebAssembly and the worker travel inside the script.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { inLatinLetters } from "./arabic.mjs";
import { slimGlue } from "./glue.mjs";
import { fail, root } from "./shell.mjs";

export const WASM_FILE = join(root, "target/pkg/kharbga_opt.wasm");
export const PACKED_FILE = `${WASM_FILE}.packed`;
export const UNPACKER_FILE = join(root, "target/pkg/unpacker.wasm");
/** The oldest supported browsers. */
export const FLOOR = { chrome: 95, firefox: 96, safari: 15.1 };
/** Syntax older than the supported browsers, so that older ones still get as far as the message that says so. */
const TARGET = "es2018";
const WORKER = "www/engine/worker.ts";
export const BANNER = "/*! Kharbga, MIT licence */";

/** @param {Record<string, () => string | Promise<string>>} texts modules that `built:` imports get, as text
 * @returns {import("esbuild").Plugin} */
function plugin(texts) {
  return {
    name: "kharbga",
    setup(builder) {
      builder.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      builder.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: await texts[path]?.(),
        loader: "text",
      }));
      builder.onLoad({ filter: /pkg[\\/]kharbga\.js$/ }, ({ path }) => ({
        contents: slimGlue(readFileSync(path, "utf8"), builder.initialOptions.entryPoints?.toString() === WORKER),
      }));
      builder.onLoad({ filter: /element[\\/]strings[\\/]ar\b.*\.ts$/ }, async ({ path }) => ({
        contents: await inLatinLetters(readFileSync(path, "utf8")),
      }));
      builder.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await styleSheet(path), loader: "text" }));
    },
  };
}

/** @param {string} path
 * @returns {Promise<string>} */
export async function styleSheet(path) {
  const target = Object.entries(FLOOR).map((browser) => browser.join(""));
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, target, write: false });
  return outputFiles[0].text;
}

/** @param {import("esbuild").BuildOptions} options */
export function bundle(options) {
  const texts = {
    "built:wasm": () => readFileSync(PACKED_FILE, "base64"),
    "built:unpacker": () => readFileSync(UNPACKER_FILE, "base64"),
    "built:worker": () => script(WORKER, { banner: {} }),
  };
  return build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: TARGET,
    banner: { js: BANNER },
    plugins: [plugin(texts)],
    logLevel: "warning",
    ...options,
  });
}

/** Bundles an entry point as a classic script.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>} */
export async function script(entry, options = {}) {
  const { outputFiles } = await bundle({ entryPoints: [entry], format: "iife", write: false, ...options });
  return outputFiles?.[0]?.text ?? fail(`${entry} gave no output`);
}

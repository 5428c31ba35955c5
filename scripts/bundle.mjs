// The esbuild set-up that the package and the site share: the WebAssembly and the worker travel inside the script.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { compress } from "lzma1";
import { fail, root } from "./shell.mjs";

export const WASM_FILE = join(root, "target/pkg/kharbga_opt.wasm");
/** Syntax older than the supported browsers, so that older ones still get as far as the message that says so. */
const TARGET = "es2018";
const BANNER = "/*! Kharbga, MIT licence */";

/**
 * wasm-bindgen's own asynchronous loader fetches a URL, which breaks webpack even when unused, and would
 * replace an instance that a synchronous load made while it waited. This one does neither.
 */
const ASYNC_LOADER = `export { initSync };
export default async function ({ module_or_path: module }) {
  const instance = await WebAssembly.instantiate(module, __wbg_get_imports());
  return wasm ?? __wbg_finalize_init(instance, module);
}`;

/** @param {string} path
 * @returns {string} */
function glueWithoutFetch(path) {
  const [kept, dropped] = readFileSync(path, "utf8").split("let __wbg_init_promise;");
  return dropped ? kept + ASYNC_LOADER : fail("wasm-bindgen's glue has changed: update scripts/bundle.mjs");
}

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
      builder.onLoad({ filter: /pkg[\\/]kharbga\.js$/ }, ({ path }) => ({ contents: glueWithoutFetch(path) }));
      builder.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await styleSheet(path), loader: "text" }));
    },
  };
}

/** @param {string} path
 * @returns {Promise<string>} */
export async function styleSheet(path) {
  const target = ["chrome97", "firefox96", "safari15"];
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, target, write: false });
  return outputFiles[0].text;
}

/** Packing takes a second, and every bundle and test of the source needs it, so it is kept beside the module.
 * @returns {string} */
function packedWasm() {
  const kept = `${WASM_FILE}.packed`;
  if (!existsSync(kept) || statSync(kept).mtimeMs < statSync(WASM_FILE).mtimeMs)
    writeFileSync(kept, Buffer.from(compress(readFileSync(WASM_FILE), 9)).toString("base64"));
  return readFileSync(kept, "utf8");
}

/** @param {import("esbuild").BuildOptions} options */
export function bundle(options) {
  const texts = {
    "built:wasm": packedWasm,
    "built:worker": () => script("www/engine/worker.ts", { banner: {} }),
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

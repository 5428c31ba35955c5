// Builds the npm package into dist/.
import { banner, bundle, WORKER } from "./bundle.mjs";
import { root, run, say } from "./shell.mjs";

/** wasm-bindgen needs `TextDecoder` and `TextEncoder`, and jsdom has neither, so the package brings a library's.
 * @returns {Promise<string>} a module that exports them */
async function textEncoding() {
  const outfile = "target/text-encoding.js";
  await bundle({
    stdin: { contents: 'export { TextDecoder, TextEncoder } from "@exodus/bytes/encoding-lite.js";', resolveDir: root },
    // The library uses the platform's where there are any, and `inject` would hide those from it.
    define: { TextDecoder: "globalThis.TextDecoder", TextEncoder: "globalThis.TextEncoder" },
    format: "esm",
    platform: "neutral",
    outfile,
  });
  return `./${outfile}`;
}

export async function buildPackage() {
  say("Bundling the package");
  await bundle({
    entryPoints: ["www/index.ts", "www/element.ts", "www/diagram.ts"],
    format: "esm",
    splitting: true,
    chunkNames: "shared-[hash]",
    inject: [await textEncoding()],
    banner: banner(["@exodus/bytes, © Exodus Movement, MIT licence"]),
    outdir: "dist",
  });
  await bundle({ entryPoints: { kharbga: "www/script.ts", "kharbga-worker": WORKER }, format: "iife", outdir: "dist" });
  run("tsc", ["--project", "www/tsconfig.types.json"]);
}

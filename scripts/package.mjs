// Builds the npm package into dist/.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "terser";
import { bundle, script } from "./bundle.mjs";
import { fail, root, run, say } from "./shell.mjs";

export async function buildPackage() {
  say("Bundling the package");
  await bundle({
    entryPoints: ["www/index.ts", "www/element.ts", "www/diagram.ts"],
    format: "esm",
    splitting: true,
    chunkNames: "shared-[hash]",
    outdir: "dist",
  });
  // With the packed module first, the page's glue and the worker's lie near enough for gzip to share them.
  const embedded = await script("www/script.ts", { inject: ["built:wasm"] });
  // A second minifier, for the one file that has a limit. ASCII, since the host page may be in any encoding.
  const { code } = await minify(embedded, { ecma: 2018, compress: { passes: 2 }, format: { ascii_only: true } });
  writeFileSync(join(root, "dist/kharbga.js"), code ?? fail("terser gave no output"));
  writeFileSync(join(root, "dist/kharbga-worker.js"), await script("www/engine/worker.ts"));
  run("tsc", ["--project", "www/tsconfig.types.json"]);
}

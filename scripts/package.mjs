// Builds the npm package into dist/.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "terser";
import { BANNER, bundle, PACKED_FILE, script, UNPACKER_FILE } from "./bundle.mjs";
import { innerNames } from "./inner-names.mjs";
import { fail, root, run, say } from "./shell.mjs";

/** wasm-bindgen's own members, which nothing outside its glue names. */
const GLUE_NAMES = ["__wbg_ptr", "__wrap", "__destroy_into_raw"];

/** @returns {Promise<string>} */
async function embeddedScript() {
  // A second minifier, for the one file that has a limit. ASCII, since the host page may be in any encoding.
  const { code = fail("terser gave no output") } = await minify(await script("www/script.ts", { banner: {} }), {
    ecma: 2018,
    compress: { passes: 2 },
    mangle: { properties: { regex: new RegExp(`^(${[...GLUE_NAMES, ...innerNames()].join("|")})$`) } },
    format: { ascii_only: true },
  });
  // The modules go last, so that gzip does not code base 64 and JavaScript with the same table more than it must.
  const [unpacker, packed] = [UNPACKER_FILE, PACKED_FILE].map((file) => `"${readFileSync(file, "base64")}"`);
  if (!code.includes(unpacker) || !code.includes(packed)) fail("the script lacks its WebAssembly");
  const body = code.replaceAll(unpacker, " UNPACKER ").replaceAll(packed, " PACKED ");
  return `${BANNER}\n((UNPACKER,PACKED)=>{${body}})(${unpacker},${packed});`;
}

export async function buildPackage() {
  say("Bundling the package");
  await bundle({
    entryPoints: ["www/index.ts", "www/element.ts", "www/diagram.ts"],
    format: "esm",
    splitting: true,
    chunkNames: "shared-[hash]",
    outdir: "dist",
  });
  writeFileSync(join(root, "dist/kharbga.js"), await embeddedScript());
  writeFileSync(join(root, "dist/kharbga-worker.js"), await script("www/engine/worker.ts"));
  run("tsc", ["--project", "www/tsconfig.types.json"]);
}

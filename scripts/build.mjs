// `npm run build`: the package in dist/, and the site in dist/site/.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setUp } from "./setup.mjs";
import { root } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

setUp();
buildWasm();

// These need the npm packages that the set-up may only just have installed.
const { buildPackage } = await import("./package.mjs");
const { buildSite } = await import("./site.mjs");
rmSync(join(root, "dist"), { recursive: true, force: true });
await buildPackage();
await buildSite();

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../scripts/bundle.mjs";
import { root } from "../../scripts/shell.mjs";

/** Imports TypeScript that the package does not export, given as a module that re-exports it.
 * @param {string} contents */
export async function importSource(contents) {
  const folder = mkdtempSync(join(tmpdir(), "kharbga-source-"));
  try {
    const outfile = join(folder, "source.mjs");
    await bundle({ stdin: { contents, resolveDir: root }, format: "esm", minify: false, outfile });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

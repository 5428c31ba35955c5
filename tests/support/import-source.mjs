import { bundle } from "../../scripts/bundle.mjs";
import { root } from "../../scripts/shell.mjs";

/** Imports TypeScript that the package does not export, given as a module that re-exports it. */
export async function importSource(contents) {
  const { outputFiles } = await bundle({ stdin: { contents, resolveDir: root }, format: "esm", write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}

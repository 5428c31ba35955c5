// Rust allows modules to import one another in a circle. These layers do not.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { projectFile } from "../support/games.mjs";

/** For each module in a folder, the others there that it or its children import. `parents` are the folder's paths. */
function importsWithin(folder, parents) {
  const graph = new Map();
  for (const found of readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true })) {
    const file = found.replaceAll("\\", "/");
    if (!file.endsWith(".rs") || /^(mod|lib|main)\.rs$|^bin\//.test(file)) continue;
    const name = /^\w+/.exec(file)[0];
    const direct = /^\w+(\/mod)?\.rs$/.test(file);
    const paths = new RegExp(
      `^use (?:${[...parents, ...(direct ? ["super"] : [])].join("|")})::(\\w+|\\{[^}]*\\})`,
      "gm",
    );
    const used = [...projectFile(`${folder}/${file}`).matchAll(paths)].flatMap((match) => match[1].match(/\w+/g));
    graph.set(name, [...(graph.get(name) ?? []), ...used.filter((other) => other !== name)]);
  }
  return graph;
}

/** The modules that lie on a circle, or import one that does. */
function tangled(graph) {
  const left = new Map(graph);
  const leaf = () => [...left.keys()].find((name) => !left.get(name).some((other) => left.has(other)));
  while (left.delete(leaf()));
  return [...left.keys()];
}

test("a circle is noticed", () => {
  assert.deepEqual(tangled(new Map(Object.entries({ a: ["b"], b: ["a", "c"], c: [] }))), ["a", "b"]);
});

for (const [folder, ...parents] of [
  ["src", "crate"],
  ["src/search", "crate::search"],
  ["src/bin/lab", "crate"],
]) {
  test(`the modules of ${folder} import no circle`, () => {
    const graph = importsWithin(folder, parents);
    // An error names a house, and a random number picks one: both belong with the rules.
    for (const name of folder === "src" ? ["error", "random"] : []) graph.delete(name);
    assert.ok([...graph.values()].flat().filter((name) => graph.has(name)).length > 10);
    assert.deepEqual(tangled(graph), []);
  });
}

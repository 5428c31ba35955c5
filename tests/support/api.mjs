import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Every public name of the package that is built in `dist`: what runs, and what its declarations spell out. */
export async function publicNames(dist) {
  const [main, element, diagram] = await Promise.all(
    ["index.js", "element.js", "diagram.js"].map((name) => import(pathToFileURL(join(dist, name)))),
  );
  const files = readdirSync(join(dist, "types"), { recursive: true }).filter((name) => name.endsWith(".d.ts"));
  const texts = (pattern) =>
    files
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(dist, "types", name), "utf8").replace(/\/\*[\s\S]*?\*\//g, ""));
  const all = (pattern, sought) =>
    texts(pattern).flatMap((text) => [...text.matchAll(sought)].map((match) => match[1]));
  const members = /^ {4}(?:static )?(?:readonly |get |set )?((?!private)\w+)[(:]/gm;
  const shapes = /engine.(types|results)\.d|(public|cause)\.d/;
  const groups = {
    export: [...Object.keys(main), ...Object.keys(element), ...Object.keys(diagram)],
    type: all(/^(index|element)\.d/, /\b([A-Z]\w+)(?=[, ])/g),
    Game: all(/engine.game\.d/, members),
    element: all(/kharbga-game\.d/, members),
    attribute: element.KharbgaGame.observedAttributes,
    error: all(/engine.(error|results)\.d/, /ErrorCode = (.*)/g).flatMap((codes) => codes.match(/(?<=")[a-z-]+(?=")/g)),
    field: all(shapes, /^ +"?([\w-]+)"?\??:/gm),
    value: all(shapes, /^(?!.*ErrorCode)(.*)/gm).flatMap((line) => line.match(/(?<=")[a-z-]{2,}(?="(?!:))/g) ?? []),
  };
  return [
    ...new Set(Object.entries(groups).flatMap(([group, names]) => names.map((name) => `${group} ${name}`))),
  ].sort();
}

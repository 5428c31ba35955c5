// The oldest browsers cannot be run here, so what the embedded script uses is looked up in MDN's compatibility data.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { FLOOR, script, styleSheet, WASM_FILE } from "../../scripts/bundle.mjs";
import { root } from "../../scripts/shell.mjs";
import { projectFile } from "../support/games.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");
const BROWSERS = { ...FLOOR, webview_android: FLOOR.chrome, safari_ios: FLOOR.safari };

/** Whether each of the browsers had the feature at that version, with no prefix or flag. */
function isIn(feature, browsers = BROWSERS) {
  return Object.entries(browsers).every(([browser, version]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added, prefix, flags, alternative_name }) => {
      const since = Number.parseFloat(String(version_added).replace("≤", ""));
      return since <= version && !prefix && !flags && !alternative_name;
    }),
  );
}

const found = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), (match) => match[1]))];
const tooNew = (features) =>
  features.filter(([, feature]) => feature?.__compat && !isIn(feature)).map(([name]) => name);

test("the manual states the floor that the build aims at, and what the CSP keyword needs", () => {
  const manual = projectFile("docs/embedding.md").replace(/\s+/g, " ");
  assert.ok(manual.includes(`Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox} and Safari ${FLOOR.safari}, or later`));
  const { support } = data.http.headers["Content-Security-Policy"]["script-src"]["wasm-unsafe-eval"].__compat;
  const [chrome, firefox, safari] = Object.keys(FLOOR).map((browser) => support[browser].version_added);
  assert.ok(manual.includes(`Chrome ${chrome}, Firefox ${firefox} and Safari ${safari}`));
});

test("the WebAssembly module is valid with only the features of the floor", () => {
  const isValid = (file, flags) =>
    spawnSync(process.execPath, [WASM_OPT, "--mvp-features", ...flags, file]).status === 0;
  const flags = Object.entries({
    "bulk-memory-operations": "bulk-memory",
    "non-trapping-float-to-int-conversions": "nontrapping-float-to-int",
    "sign-extension-operations": "sign-ext",
    "multi-value": "multivalue",
    "reference-types": "reference-types",
    "fixed-width-SIMD": "simd",
  }).flatMap(([name, flag]) => (isIn(data.webassembly[name]) ? [`--enable-${flag}`] : []));
  if (isIn(data.webassembly.api.Global)) flags.push("--enable-mutable-globals");
  assert.ok(!flags.includes("--enable-reference-types"));
  assert.ok(isValid(WASM_FILE, flags));
  assert.ok(!isValid(WASM_FILE, []));
});

/** The names in `code` that could only mean something newer than the floor. */
function newScript(code) {
  const owners = { ...data.api, ...data.javascript.builtins };
  const members = new Map();
  for (const owner of Object.values(owners))
    for (const [key, member] of Object.entries(owner)) {
      const name = key.replace("_static", "");
      if (member.__compat) members.set(name, members.get(name) || isIn(member));
    }
  // A name that the code itself defines proves nothing.
  for (const name of found(code, /[{},](?:get |async )?(\w+)(?::|\([^()]*\)\{)/g)) members.delete(name);
  for (const name of found(code, /this\.(\w+)=/g)) members.delete(name);
  const statics = found(code, /(?<![.\w])([A-Z]\w{2,}\.\w+)/g).map((path) => {
    const [owner, name] = path.split(".");
    return [path, owners[owner]?.[`${name}_static`] ?? owners[owner]?.[name]];
  });
  const globals = found(code, /(?:new |[^.\w](?=\w+\())(\w{4,})(?!\w|\([^()]*\)\{)/g).map((name) => [
    name,
    owners[name],
  ]);
  const methods = found(code, /\.(\w+)\(/g).filter((name) => members.get(name) === false);
  return [...tooNew([...statics, ...globals]), ...methods].sort();
}

function newStyles(css) {
  const { properties, selectors, types } = data.css;
  const declarations = found(css, /[{;]([a-z-]+:[^;{}]+)(?=[;}])/g).flatMap((declaration) => {
    const [name, value] = declaration.split(":");
    return [
      [name, properties[name]],
      [`${name}:${value}`, properties[name] && isIn(properties[name]) && properties[name][value]],
    ];
  });
  return tooNew([
    ...declarations,
    ...found(css, /:([a-z-]+)(?=[^;{}]*\{)/g).map((name) => [`:${name}`, selectors[name]]),
    ...found(css, /@([a-z-]+)/g).map((name) => [`@${name}`, data.css["at-rules"][name]]),
    ...found(css, /([a-z-]+)\(/g).map((name) => [`${name}()`, types[name] ?? types.color[name]]),
    ...found(css, /\d([dsl]v|cq)[whib]/g).map((unit) => [unit, types.length.viewport_percentage_units_dynamic]),
  ]).sort();
}

test("the scans notice what is too new", () => {
  const code = "x=structuredClone(y.toSorted()).map(f);AbortSignal.any(new CompressionStream)";
  assert.deepEqual(newScript(code), ["AbortSignal.any", "CompressionStream", "structuredClone", "toSorted"]);
  const css = "@layer a{p:has(b){container-type:size;overflow:clip;color:color-mix(x);top:1dvh;left:0}}";
  assert.deepEqual(newStyles(css), [":has", "@layer", "color-mix()", "container-type", "dv", "overflow:clip"]);
});

test("the script calls nothing newer than the floor, except where it has another way", async () => {
  // wasm-bindgen, esbuild and the element's styling each test for theirs first.
  const guarded = ["Symbol.dispose", "Uint8Array.fromBase64", "replaceSync"];
  assert.deepEqual(newScript(await script("www/script.ts")), guarded);
});

/** The game can be played without these: they are for looks, for a mouse or for paper, or have a prefixed twin. */
const DISPENSABLE =
  /^(cursor:|break-|(print|forced)-color-adjust|user-select|-webkit-|:focus-visible|overflow-wrap:anywhere|align-self:start|contain$)/;

test("the element's styles need nothing newer than the floor", async () => {
  const used = newStyles(await styleSheet(join(root, "www/element/styles.css")));
  assert.deepEqual(
    used.filter((name) => !DISPENSABLE.test(name)),
    [],
  );
});

// The manual's recipes, each compiled by its own framework.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { compile } from "svelte/compiler";
import { compileScript, parse } from "vue/compiler-sfc";
import { root } from "../../scripts/shell.mjs";
import { blog, board, embed, stepsOf, tap, visit } from "../support/chromium.mjs";
import { snippets } from "../support/games.mjs";

const recipe = (language) => snippets("docs/embedding.md", language)[0];
const compilerOptions = { isCustomElement: (tag) => tag === "kharbga-game" };

/** Each gives the component's module, and a program that defines `show(props)`. */
const FRAMEWORKS = {
  React: () => [
    recipe("jsx"),
    `import { createElement } from "react"; import { flushSync } from "react-dom"; import { createRoot } from "react-dom/client";
    import { Board } from "recipe";
    const app = createRoot(main);
    self.show = (props) => flushSync(() => app.render(createElement(Board, props)));`,
  ],
  Vue: () => [
    compileScript(parse(recipe("vue"), { templateParseOptions: compilerOptions }).descriptor, {
      id: "recipe",
      inlineTemplate: true,
      templateOptions: { compilerOptions },
    }).content,
    `import { h, render } from "vue"; import Board from "recipe"; self.show = (props) => render(h(Board, props), main);`,
  ],
  Svelte: () => [
    compile(recipe("svelte"), {}).js.code,
    `import { createClassComponent } from "svelte/legacy"; import component from "recipe";
    const app = createClassComponent({ component, target: main });
    self.show = (props) => app.$set({ game: null, record: undefined, step: undefined, readonly: false, ...props });`,
  ],
};

async function bundled(component, program) {
  const resolveDir = root;
  const setup = (builder) => {
    builder.onResolve({ filter: /^recipe$/ }, () => ({ path: "recipe", namespace: "recipe" }));
    builder.onLoad({ filter: /./, namespace: "recipe" }, () => ({ contents: component, loader: "jsx", resolveDir }));
  };
  const contents = `import { Game } from "kharbga"; self.Game = Game; ${program}`;
  const options = { bundle: true, write: false, jsx: "automatic", plugins: [{ name: "recipe", setup }] };
  return (await build({ stdin: { contents, resolveDir }, ...options })).outputFiles[0].text;
}

const looks = (page) => board(page).evaluate((element) => [element.game.stepCount(), element.shownStep]);

for (const [name, parts] of Object.entries(FRAMEWORKS)) {
  test(`${name}: empty and false values, properties before their record, and events`, async () => {
    const page = await visit(blog.publish('<main id="main"></main>'));
    await page.addScriptTag({ content: await bundled(...parts()) });
    await page.evaluate("show({ onStep: ({ detail }) => (self.heard ??= detail.step.notation) })");
    await tap(page, "c4");
    assert.deepEqual([await stepsOf(page), await page.evaluate("self.heard")], [["c4"], "c4"]);
    for (const [props, expected] of [
      ['{ step: 3, record: "a1,a2 b1,b2 c1,c2", readonly: true }', [6, 3]],
      ['{ step: 1, game: Game.fromRecord("g1,g2"), readonly: true }', [2, 1]],
      ["{}", [0, 0]],
    ]) {
      await page.evaluate(`show(${props})`);
      assert.deepEqual(await looks(page), expected, props);
    }
    assert.equal(await page.locator(".problems").textContent(), "");
  });
}

test("attributes as React 18 writes them, and properties in every order", async () => {
  const page = await embed(
    '<kharbga-game readonly="false" exercise="false" position="" level="" opponent="human"></kharbga-game>',
  );
  await tap(page, "c4");
  assert.deepEqual([await stepsOf(page), await page.locator(".problems").textContent()], [["c4"], ""]);

  const seen = await page.evaluate(async () => {
    const acts = {
      game: (element) => Object.assign(element, { game: Kharbga.Game.fromRecord("a1,a2 b1,b2") }),
      record: (element) => element.setAttribute("record", "a1,a2 b1,b2"),
      step: (element) => Object.assign(element, { shownStep: 3, overlay: undefined }),
      rest: (element) => ["readonly", "rules"].map((name) => element.setAttribute(name, "kharbga")),
      mount: (element) => document.body.append(element),
    };
    const orders = (names) =>
      names.length
        ? names.flatMap((name) => orders(names.filter((other) => other !== name)).map((rest) => [name, ...rest]))
        : [[]];
    const results = {};
    for (const order of ["game", "record"].flatMap((source) => orders([source, "step", "rest", "mount"]))) {
      const element = Object.assign(document.createElement("kharbga-game"), { hidden: true });
      for (const name of order) acts[name](element);
      await new Promise(setTimeout);
      results[order] = `${element.shownStep} of ${element.game.stepCount()}`;
      element.remove();
    }
    return Object.entries(results);
  });
  assert.deepEqual([seen.length, seen.filter(([, result]) => result !== "3 of 4")], [48, []]);
});

test("no attribute shares its name with a member of the element, which a framework would set in its place", async () => {
  const page = await embed("<kharbga-game></kharbga-game>");
  const shared = await board(page).evaluate((element) =>
    element.constructor.observedAttributes.filter((name) => name in element && !(name in HTMLElement.prototype)),
  );
  assert.deepEqual(shared, []);
});

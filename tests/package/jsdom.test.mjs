// The package as a test runner with jsdom has it: evaluated inside a window with no layout, canvas or worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { JSDOM, VirtualConsole } from "jsdom";
import { root } from "../../scripts/shell.mjs";

test("the element mounts, plays against the computer and is removed without an error", async (t) => {
  const virtualConsole = new VirtualConsole();
  const errors = [];
  virtualConsole.on("jsdomError", (error) => errors.push(error.message));
  const { window } = new JSDOM("<body>", { runScripts: "outside-only", pretendToBeVisual: true, virtualConsole });
  t.after(() => window.close());
  assert.deepEqual([window.TextDecoder, window.ResizeObserver, window.matchMedia], [undefined, undefined, undefined]);
  const stdin = { contents: 'import "kharbga/element";', resolveDir: root };
  window.eval(buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text);

  window.document.body.innerHTML = '<kharbga-game level="1" moves sound></kharbga-game>';
  assert.deepEqual(errors, []);
  const element = window.document.body.firstChild;
  const answered = new Promise((resolve) =>
    element.addEventListener("kharbga-show", ({ detail }) => detail.step === 4 && resolve()),
  );
  for (const house of ["c4", "e4"]) element.shadowRoot.querySelector(`[data-house=${house}]`).click();
  await answered;
  assert.match(element.shadowRoot.querySelector(".status").textContent, /Your turn/);
  element.remove();
  assert.deepEqual(errors, []);
});

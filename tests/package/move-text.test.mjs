// The turns as text, in jsdom: whole for an ordinary game, and a part at a time for a very long one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { JSDOM } from "jsdom";
import { root } from "../../scripts/shell.mjs";

const stdin = { contents: 'import "kharbga/element";', resolveDir: root };
const script = buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text;
const STEPS = ["a1-a2", "g7-g6", "a2-a1", "g6-g7"];

/** A replay with a comment on each turn, which opens after `start` steps. */
async function replay(t, { turns, start, sideLine = () => "" }) {
  const { window } = new JSDOM("<body>", { runScripts: "outside-only", pretendToBeVisual: true });
  t.after(() => window.close());
  window.eval(script);
  const steps = Array.from({ length: turns }, (_, index) => `${STEPS[index % 4]} {n${index + 1}} ${sideLine(index)}`);
  const record = `[Position "6s/7/7/7/7/7/S6 a move"] [StallLimit "0"] {first} ${steps.join(" ")}`;
  const element = window.document.createElement("kharbga-game");
  for (const [name, value] of Object.entries({ record, start, readonly: "", moves: "", speed: "instant" }))
    element.setAttribute(name, value);
  window.document.body.append(element);
  const rest = () => new Promise((resume) => setTimeout(resume, 50));
  await rest();
  const all = (selector) => [...element.shadowRoot.querySelectorAll(`.moves ${selector}`)];
  const texts = (selector) => all(selector).map((each) => each.textContent);
  const comments = () => [texts("p")[0], texts("p").at(-1)];
  return { window, element, all, texts, comments, rest };
}

test("a game of 1,000 turns is whole", async (t) => {
  const { all, comments } = await replay(t, { turns: 1000, start: 0 });
  assert.deepEqual([all("button").length, all(".fold").length, comments()], [1000, 0, ["first", "n1000"]]);
});

test("a game of 20,000 turns shows the part round the current turn, and every other can be reached", async (t) => {
  const { window, element, all, texts, comments, rest } = await replay(t, { turns: 20_000, start: 10_001 });
  const focused = () => element.shadowRoot.activeElement;
  assert.deepEqual(
    [texts("[aria-current]"), comments(), texts(".fold")],
    [["5001. a1-a2"], ["n9851", "n10150"], ["… 1–4925 …", "… 5076–10000 …"]],
  );

  all(".fold")[1].click();
  element.setAttribute("theme", "dark");
  await rest();
  assert.deepEqual([comments(), focused().textContent], [["n10001", "n10300"], "5076. a2-a1"]);
  assert.equal(element.shownStep, 10_001);

  const last = all("button:not(.fold)").at(-1);
  last.focus();
  last.dispatchEvent(new window.KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  await rest();
  assert.deepEqual([element.shownStep, focused().textContent], [10_301, "5151. a1-a2"]);
  assert.deepEqual([texts("[aria-current]"), texts('[tabindex="0"]')], [["5151. a1-a2"], ["5151. a1-a2"]]);
});

test("a part may begin inside a side line, and the whole game is printed", async (t) => {
  const sideLine = (index) => (index === 0 ? `({or} ${`${STEPS.join(" ")} `.repeat(100)})` : "");
  const { window, all, texts, comments } = await replay(t, { turns: 1000, start: 2, sideLine });
  const counts = () => [all("> div > button").length, all("> button:not(.fold)").length, texts("> div > p")];
  assert.deepEqual(counts(), [150, 150, []]);
  window.dispatchEvent(new window.Event("beforeprint"));
  assert.deepEqual([counts(), comments(), all(".fold")], [[400, 1000, ["or"]], ["first", "n1000"], []]);
  window.dispatchEvent(new window.Event("afterprint"));
  assert.deepEqual([counts(), texts("[aria-current]")], [[150, 150, []], ["1… g7-g6"]]);
});

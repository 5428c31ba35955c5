// Keyboard, screen readers and reduced motion.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import { board, embed, house, positionOf, says, stateOf, tap, untilTurn } from "../support/chromium.mjs";
import { CHAIN, FORTRESS } from "../support/games.mjs";

const focusedHouse = (page) => board(page).evaluate((element) => element.shadowRoot.activeElement?.dataset.house);

async function typeStep(page, notation) {
  if (/^\*..$/.test(notation)) {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  for (const target of notation.match(/[a-g][1-7]/g)) {
    const from = await focusedHouse(page);
    for (const [axis, less, more] of [
      [0, "ArrowLeft", "ArrowRight"],
      [1, "ArrowDown", "ArrowUp"],
    ]) {
      const distance = target.charCodeAt(axis) - from.charCodeAt(axis);
      for (let step = 0; step < Math.abs(distance); step++) await page.keyboard.press(distance < 0 ? less : more);
    }
    await page.keyboard.press("Enter");
  }
}

test("a whole game by keyboard alone, from one tab stop with a visible focus", async () => {
  const page = await embed('<kharbga-game side="defender" level="1" speed="instant"></kharbga-game>');
  await page.keyboard.press("Tab");
  assert.equal(await house(page, "d4").evaluate((button) => getComputedStyle(button).outlineWidth), "3px");
  await page.keyboard.press("Tab");
  assert.equal(await focusedHouse(page), undefined);
  await page.keyboard.press("Shift+Tab");
  for (await untilTurn(page, "defender"); !(await stateOf(page)).outcome; await untilTurn(page, "defender")) {
    for (const step of new Game({ position: await positionOf(page) }).search({ level: 4 }).steps)
      await typeStep(page, step);
  }
  assert.equal(await page.locator('[data-house][tabindex="0"]').count(), 1);
  await says(page, /win|draw/);
});

test("asking for two and paying, by keyboard", async () => {
  const page = await embed(`<kharbga-game opponent="human" speed="instant" position="${FORTRESS}"></kharbga-game>`);
  await page.keyboard.press("Tab");
  await typeStep(page, "*f7");
  await typeStep(page, "*d1,f1");
  assert.equal(await positionOf(page), "3s3/4sss/7/7/7/4S2/4S2 a move 0");
});

test("houses have spoken names and contents, and turns and captures are announced", async () => {
  const page = await embed(`<kharbga-game opponent="human" position="${CHAIN}"></kharbga-game>`);
  await tap(page, "g4");
  const labels = await Promise.all(["d4", "e4", "f4"].map((name) => house(page, name).getAttribute("aria-label")));
  assert.deepEqual(labels, [
    "d4, centre, Attacker's dog, can move",
    "e4, Defender's dog",
    "f4, empty, you can play here, takes up to 3 dogs",
  ]);
  await tap(page, "f4", "f5", "f6");
  await says(page, "Defender to play");
  const spoken = await page.locator("[role=log] div").allTextContents();
  assert.ok(spoken.includes("Attacker moves g4 to f4. Captures 1 dog: e4."), spoken);
  assert.match(spoken.at(-1), /^Defender to play/);
});

test("with reduced motion nothing slides", async () => {
  const pictures = async (reducedMotion) => {
    const page = await embed(`<kharbga-game opponent="human" speed="slow" position="${CHAIN}"></kharbga-game>`, {
      reducedMotion,
    });
    return board(page).evaluate(async (element) => {
      const places = new Set();
      const brush = element.shadowRoot.querySelector(".board canvas").getContext("2d");
      brush.drawImage = (_, x, y) => x && places.add(`${x} ${y}`);
      element.play("g4-g5");
      await new Promise((resume) => element.addEventListener("kharbga-show", resume));
      return places.size;
    });
  };
  assert.equal(await pictures("reduce"), 8);
  assert.ok((await pictures("no-preference")) > 8);
});

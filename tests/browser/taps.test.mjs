// A double tap does one thing, and nothing that has just appeared takes a tap.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, goTo, openSite, PHONE, playOn, press, stateOf, stepsOf, tap } from "../support/chromium.mjs";
import { FORTRESS, LAST_DOG } from "../support/games.mjs";

const control = (page, name) => page.locator(`[data-control=${name}], [data-action=${name}]`).first();

/**
 * Presses `first` and, in the same instant, whatever is then in the middle of `second`. A finger would need the two
 * to overlap, which depends on the language and the screen; this needs only that the second is new.
 */
async function tapThrough(page, first, second) {
  await control(page, first).click({ trial: true });
  const reached = await control(page, first).evaluate(async (button, second) => {
    const find = () =>
      document.querySelector(second) ?? document.querySelector("kharbga-game")?.shadowRoot.querySelector(second);
    const old = find()?.checkVisibility() && find();
    button.click();
    while (!find()?.checkVisibility() || find() === old) await new Promise((resume) => setTimeout(resume));
    find().scrollIntoView({ block: "center" });
    const { x, y, width, height } = find().getBoundingClientRect();
    return find().contains(
      find()
        .getRootNode()
        .elementFromPoint(x + width / 2, y + height / 2),
    );
  }, second);
  assert.equal(reached, false, `${second} took a tap straight after ${first}`);
  await page.locator(second).first().click({ trial: true });
}

test("on the site, what a button brings up takes no tap at once, and does a moment later", async () => {
  const page = await openSite("#/new", { viewport: PHONE });
  await tapThrough(page, "start", "[data-house=c4]");
  await tap(page, "c4");
  await tapThrough(page, "turn-bar", "[data-control=resign]");
  await tapThrough(page, "resign", "[data-control=confirm]");
  await tapThrough(page, "confirm", "[data-action=rematch]");
  await tapThrough(page, "rematch", "[data-action=quick-start]");
  await playOn(page, "a1");
  await goTo(page, "#/games");
  await tapThrough(page, "resume", "[data-house=c4]");
  await goTo(page, "#/games");
  await tapThrough(page, "delete", "[data-action=confirm-delete]");
  await tapThrough(page, "confirm-delete", "[data-action=undelete]");
});

test("in an element too, where one button takes another's place", async () => {
  const page = await embed(`<kharbga-game opponent="human" position="${FORTRESS}"></kharbga-game>`);
  await tapThrough(page, "sacrifice", "[data-control=keep]");
});

test("a real double tap on Resign, anywhere on it, resigns nothing", async () => {
  const page = await openSite("", { viewport: PHONE });
  await playOn(page, LAST_DOG);
  await press(page, "turn-bar");
  for (const x of [4, 30, 55]) {
    await control(page, "resign").dblclick({ position: { x, y: 24 } });
    assert.equal((await stateOf(page)).outcome, null);
    await press(page, "cancel");
  }
});

test("a button that slides under the finger takes no second tap, and quick taps on two houses both count", async () => {
  const page = await embed('<kharbga-game opponent="human" controls="undo resign"></kharbga-game>');
  await tap(page, "c4", "c5", "c6");
  await press(page, "undo");
  // Redo goes with this tap, and its neighbours close up.
  await control(page, "redo").dblclick({ position: { x: 10, y: 24 } });
  assert.deepEqual(await stepsOf(page), ["c4", "c5", "c6"]);
});

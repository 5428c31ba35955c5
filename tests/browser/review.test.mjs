// The review screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { board, openSite, paste, press, says, stepsOf } from "../support/chromium.mjs";
import { projectFile, selfPlay } from "../support/games.mjs";

async function review(record) {
  const page = await openSite();
  await paste(page, record);
  await page.getByText("Review").click();
  await page.waitForSelector("progress");
  return page;
}

test("the review finds a planted blunder, draws the better turn, and lets it be tried again", async () => {
  const record = projectFile("tests/data/blunder.kharbga");
  const blunder = /(\S+) \{blunder\}/.exec(record)[1];
  const page = await review(record);
  await page.locator("[data-action=mistake]").filter({ hasText: blunder }).click({ timeout: 60_000 });
  await says(page, `played ${blunder}`);
  assert.equal(page.workers().length, 1);
  const { better, before, history } = await board(page).evaluate((element) => ({
    better: element.overlay.steps,
    before: element.shownStep,
    history: element.game.history(),
  }));
  assert.equal(history[before].comment, "blunder");
  assert.ok(better.length > 0 && better[0] !== blunder);

  const graph = page.locator(".graph");
  const turn = Number(await graph.getAttribute("aria-valuenow"));
  const chances = async () =>
    Number(new RegExp(`${history[before].side} (\\d+)%`, "i").exec(await graph.getAttribute("aria-valuetext"))[1]);
  const ahead = await chances();
  await graph.press("ArrowRight");
  assert.ok((await chances()) < ahead - 20);
  await graph.click({ position: { x: 2, y: 20 } });
  assert.ok((await board(page).evaluate((element) => element.shownStep)) <= 2);
  await graph.press("Home");
  for (let step = 0; step < turn; step++) await graph.press("ArrowRight");
  await press(page, "try-again");
  await says(page, "Your turn");
  assert.equal((await stepsOf(page)).length, before);
});

test("a review shows its progress and can be cancelled", async () => {
  const page = await review(selfPlay(3).record());
  await page.waitForFunction('document.querySelector("progress").value > 0');
  await press(page, "cancel");
  await page.getByText("The review was stopped.").waitFor();
  const drawn = () => page.locator(".graph .attacker").getAttribute("d");
  const stopped = await drawn();
  await page.waitForTimeout(500);
  assert.equal(await drawn(), stopped);
});

// The controls that end a game, on a small phone. tests/model/endings.test.mjs has their logic.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, goTo, openSite, PHONE, playThreeTurns, press, says, tap } from "../support/chromium.mjs";
import { CHAIN, ROUT } from "../support/games.mjs";

test("an element shows the offer unless its controls leave resigning out, and takes a half level", async () => {
  const page = await embed(`<kharbga-game level="1.5" position="${ROUT}"></kharbga-game>`);
  await page.getByText("Computer 1.5").waitFor();
  await playThreeTurns(page);
  await press(page, "confirm");
  await says(page, "The computer resigned");
  const bare = await embed(`<kharbga-game controls="undo" position="${ROUT}"></kharbga-game>`);
  await playThreeTurns(bare);
  await says(bare, "Move a dog");
  assert.deepEqual(await bare.locator(".controls button:visible").allTextContents(), ["Undo"]);
});

test("an offer leaves the host's buttons, gives way to a question, and is there again after a reload", async () => {
  const page = await embed(
    `<kharbga-game storage-key="won" position="${ROUT}"><button slot="controls">Next</button></kharbga-game>`,
  );
  await playThreeTurns(page);
  await page.reload();
  await page.waitForSelector("[data-offer=resign]");
  assert.ok(await page.getByText("Next").isVisible());
  await press(page, "new");
  assert.deepEqual([await page.locator(".question").count(), await page.locator("[data-offer]").count()], [1, 0]);
  await press(page, "cancel");
  await page.waitForSelector("[data-offer=resign]");
});

test("friends count the dogs after a question, and are told who would resign", async () => {
  const page = await embed(`<kharbga-game opponent="human" position="${ROUT}"></kharbga-game>`);
  await press(page, "count");
  await page.getByText("Attacker 14, Defender 5").waitFor();
  await press(page, "confirm");
  await says(page, "counted: 14 against 5");

  const other = await embed(`<kharbga-game opponent="human" position="${CHAIN}"></kharbga-game>`);
  await press(other, "resign");
  await other.getByText("Does the Attacker resign?").waitFor();
  await tap(other, "g4", "g5");
  assert.equal(await other.locator(".question").count(), 0);
});

test("Quick start under the board starts a game, whose result is shown, counted and moves the level", async () => {
  const page = await openSite("", { viewport: PHONE });
  await page.locator(".player").getByText("Level 1", { exact: true }).waitFor();
  await press(page, "quick-start");
  await says(page, "Open the battle");
  await page.locator("[data-marks~=movable]").first().click();
  await tap(page, "d4");
  await press(page, "resign");
  await press(page, "confirm");
  await says(page, "The computer wins");
  await page.getByText("You 0 – 1 Computer").waitFor();
  await goTo(page, "#/results");
  assert.deepEqual(await page.locator("[data-character=jerboa] :is(th, td)").allTextContents(), [
    "Jerboa",
    "1 lost",
    "–",
  ]);
});

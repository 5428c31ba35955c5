// The review and the analysis board.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  board,
  goTo,
  openSite,
  paste,
  positionOf,
  press,
  says,
  stepsOf,
  tap,
  untilSteps,
} from "../support/chromium.mjs";
import { CHAIN, projectFile, selfPlay } from "../support/games.mjs";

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

test("a position is set up by hand, analysed, shared and played on", async () => {
  const page = await openSite("#/analysis");
  await tap(page, "d4", "g4", "d6", "f7", "b1", "b1");
  await press(page, "tool-defender");
  await tap(page, "e4", "e6", "f6", "a1");
  await page.selectOption("[name=phase]", "place");
  await says(page, "The centre stays empty");
  assert.equal(await page.isDisabled("[data-action=analyse]"), true);
  await page.selectOption("[name=phase]", "move");
  await press(page, "analyse");
  await page.locator(".line").filter({ hasText: "g4xf4 f4xf5 f5xf6" }).waitFor();
  assert.equal(await positionOf(page), CHAIN);

  await press(page, "embed");
  assert.ok((await page.inputValue("[name=snippet]")).includes(`readonly position="${CHAIN}"`));
  await page.goBack();
  await press(page, "share");
  const opened = await openSite(new URL(await page.inputValue("[name=link]")).hash);
  assert.equal(await positionOf(opened), CHAIN);
  await page.goBack();
  await press(page, "play-computer");
  await says(page, "Your turn");
  await tap(page, "g4", "g3");
  await untilSteps(page, 2);
});

test("the editor keeps its position, legal or not, through a reload, Analyse and Paste", async () => {
  const page = await openSite("#/analysis");
  const shown = async () => {
    await page.waitForSelector("[data-action=clear]");
    const dogs = await board(page).evaluate((element) => element.overlay.dogs);
    return [dogs, await page.inputValue("[name=phase]")];
  };
  await tap(page, "d4", "g4");
  await page.selectOption("[name=phase]", "place");
  await page.reload();
  assert.deepEqual(await shown(), [{ attacker: ["d4", "g4"], defender: [] }, "place"]);
  await press(page, "tool-defender");
  await tap(page, "e4");
  await page.selectOption("[name=phase]", "move");
  const whole = [{ attacker: ["d4", "g4"], defender: ["e4"] }, "move"];
  for (const [way, arrival] of [
    ["Analyse", ".engine"],
    ["Paste", "[name=text]"],
  ]) {
    await page.getByText(way, { exact: true }).click();
    await page.waitForSelector(arrival);
    await page.goBack();
    assert.deepEqual(await shown(), whole, way);
  }
  await goTo(page, "#/menu");
  await goTo(page, "#/analysis");
  assert.deepEqual(await shown(), whole);
});

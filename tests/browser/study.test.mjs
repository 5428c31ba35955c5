// The analysis board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { board, goTo, openSite, positionOf, press, says, tap, untilSteps } from "../support/chromium.mjs";
import { CHAIN } from "../support/games.mjs";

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

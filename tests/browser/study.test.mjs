// The analysis board.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  board,
  download,
  goTo,
  house,
  middle,
  openSite,
  paste,
  positionOf,
  press,
  says,
  stepsOf,
  tap,
  untilSteps,
} from "../support/chromium.mjs";
import { ANNOTATED, bodyOf, CHAIN, FULL_BOARD, LAST_DOG } from "../support/games.mjs";

test("a position is set up by hand, analysed, shared and played on", async () => {
  const page = await openSite("#/analysis", { permissions: ["clipboard-read", "clipboard-write"] });
  await tap(page, "d4", "g4", "d6", "f7", "b1", "b1");
  await press(page, "tool-defender");
  await tap(page, "e4", "e6", "f6", "a1");
  await page.selectOption("[name=phase]", "place");
  await says(page, "The centre stays empty");
  assert.equal(await page.isDisabled("[data-action=analyse]"), true);
  await page.selectOption("[name=phase]", "move");
  await press(page, "analyse");
  await page.locator(".line").filter({ hasText: "g4xf4xf5xf6" }).waitFor();
  assert.equal(await positionOf(page), CHAIN);

  await press(page, "embed");
  assert.ok((await page.inputValue("[name=snippet]")).includes(`readonly position="${CHAIN}"`));
  await page.goBack();
  await press(page, "copy-address");
  await page.getByText("Copied.").waitFor();
  const opened = await openSite(new URL(await page.evaluate("navigator.clipboard.readText()")).hash);
  assert.equal(await positionOf(opened), CHAIN);
  await press(page, "play-on");
  await page.selectOption("[name=side]", "defender");
  await page.selectOption("[name=opponent]", "5");
  await press(page, "start");
  await page.locator(".player[data-side=attacker]").getByText("Level 5").waitFor();
  await untilSteps(page, 3);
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

async function analyse(text, options) {
  const page = await openSite("", options);
  await paste(page, text);
  await press(page, "analyse");
  await page.waitForSelector(".engine");
  return page;
}
const written = async (page) => bodyOf(String((await download(page, "save-file")).bytes));

test("a game is annotated by touch, mouse and keyboard, kept over a reload, and exported with its arrows", async () => {
  const page = await analyse("c4,e4 d3,d5", { hasTouch: true });
  await page.keyboard.press("ArrowLeft");
  for (const name of ["d3", "b4"]) await house(page, name).tap();
  await page.locator('[data-action="mark-?!"]').tap();
  await page.locator("[data-action=pen-R]").tap();
  for (const name of ["b4", "b6"]) await house(page, name).tap();
  await house(page, "g7").focus();
  for (const key of ["Enter", "Enter", "Escape"]) await page.keyboard.press(key);
  const [from, to] = [await middle(page, "a1"), await middle(page, "c1")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(to.x, to.y);
  await page.mouse.up({ button: "right" });
  await page.locator("[name=comment]").pressSequentially("Too <far>");
  await page.reload();
  const whole = "1. c4,e4 d3,d5 (d3,b4?! {Too <far> [%csl Rg7] [%cal Rb4b6,Ga1c1]})";
  assert.deepEqual([await written(page), await page.inputValue("[name=comment]")], [whole, "Too <far>"]);

  assert.match(String((await download(page, "save-svg")).bytes), /b4: red arrow to b6/);
  const picture = (await download(page, "save-picture")).bytes.toString("base64");
  const onArrow = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
    const brush = new OffscreenCanvas(image.width, image.height).getContext("2d");
    brush.drawImage(image, 0, 0);
    return [...brush.getImageData((1.96 / 7.68) * image.width, (2.84 / 7.68) * image.width, 1, 1).data];
  }, picture);
  assert.deepEqual(onArrow, [0xdc, 0x16, 0x26, 255]);
  await press(page, "embed");
  await page.selectOption("[name=kind]", "diagram");
  assert.match(await page.inputValue("[name=snippet]"), /1sS1S2.* marks="Rg7 Rb4b6 Ga1c1"/);

  await goTo(page, "#/analysis");
  await page.getByText("Back to my last analysis").click();
  assert.equal(await written(page), whole);
});

test("the engine's line is in turns by side, and can be stepped through and kept", async () => {
  const page = await analyse(CHAIN);
  const turns = page.locator(".line:first-child button");
  await turns.nth(2).waitFor();
  await turns.nth(1).dispatchEvent("click");
  const line = await turns.evaluateAll((all) => all.slice(0, 2).map((turn) => [turn.className, turn.textContent]));
  assert.deepEqual([line[0], line[1][0]], [["attacker", "g4xf4xf5xf6"], "defender"]);
  assert.deepEqual([(await stepsOf(page)).length, await written(page)], [4, ""]);
  await press(page, "keep-line");
  assert.equal(await written(page), `1. g4xf4xf5xf6 ${line[1][1]}`);
});

test("three lines are shown with their chances, and any of them can be played out", async () => {
  const page = await analyse(LAST_DOG);
  await page.locator(".line").nth(2).waitFor();
  const firsts = await page.locator(".line b + button").allTextContents();
  assert.deepEqual([firsts[0], new Set(firsts).size], ["g4xf4", 3]);
  assert.equal(await page.textContent(".line b"), "100%");
  await page.locator(".line b + button").nth(1).click();
  assert.deepEqual(await stepsOf(page), [firsts[1]]);
});

test("a full board that was called a battle is analysed as its opening", async () => {
  assert.equal(await positionOf(await analyse(`${FULL_BOARD} a move`)), `${FULL_BOARD} a open 0`);
});

test("a file of several games is listed, and Back returns to the list", async () => {
  const page = await openSite();
  await paste(page, `[Attacker "<i>"] c4,e4 1-0\n\n[Event "Cup"] ${ANNOTATED}`);
  await page.getByText("Cup").click();
  await page.getByRole("button", { name: "d3,b4?!" }).click();
  await page.waitForSelector("[data-house=b4][data-dog=defender]");
  await page.goBack();
  await page.getByText("<i>").waitFor();
});

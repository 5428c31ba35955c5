// Other boards and rule sets, from choosing them to sharing the game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import {
  blog,
  board,
  download,
  embed,
  goTo,
  house,
  openSite,
  PHONE,
  paste,
  playOn,
  positionOf,
  press,
  recordOf,
  says,
  stateOf,
  stepsOf,
  tap,
  tapQuickly,
  untilSteps,
  untilTurn,
  visit,
} from "../support/chromium.mjs";
import { CHAIN } from "../support/games.mjs";

// Each variant and each size. tests/package/variants.test.mjs plays all six through their records.
for (const [variant, size] of [
  ["kharbga", 7],
  ["tunisian", 5],
  ["seega", 5],
]) {
  test(`${variant} ${size}×${size}: a whole game by taps, saved, reloaded, and opened from its link and its file`, async () => {
    const page = await openSite("#/settings");
    await page.selectOption("[name=speed]", "instant");
    await goTo(page, "#/new");
    await page.check(`[name=size][value="${size}"]`);
    await page.check(`[name=variant][value=${variant}]`);
    await press(page, "start");
    await house(page, "a1").click({ trial: true });
    for (await untilTurn(page, "attacker"); !(await stateOf(page)).outcome; await untilTurn(page, "attacker")) {
      for (const step of Game.fromRecord(await recordOf(page)).search({ level: 5 }).steps) await tapQuickly(page, step);
    }
    const [record, { rules }] = [await recordOf(page), await stateOf(page)];
    assert.deepEqual(
      [rules.variant, rules.size, await page.locator("[data-house]").count()],
      [variant, size, size ** 2],
    );
    await page.reload();
    assert.equal(await recordOf(page), record);

    await press(page, "share");
    assert.equal(await recordOf(await visit(await page.inputValue("[name=link]"))), record);
    const { name, bytes } = await download(page, "save-file");
    const other = await openSite("#/open");
    await other.setInputFiles("[name=file]", { name, mimeType: "text/plain", buffer: bytes });
    assert.equal(await recordOf(other), record);
  });
}

test("a first visitor on a phone reaches a 5×5 game in two taps, without scrolling", async () => {
  const page = await openSite("", { viewport: PHONE });
  for (const selector of ["a.bar-button", "[data-action=short-game]"]) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y + height <= PHONE.height);
    await page.click(selector);
  }
  await page.waitForSelector(".board");
  assert.equal((await stateOf(page)).rules.size, 5);
});

test("our own rules are set option by option, remembered, and described by the rules screen", async () => {
  const page = await openSite("#/new");
  await page.check("[value=own]");
  await page.selectOption("[name=safeCentre]", "true");
  await page.selectOption("[name=chains]", "none");
  await press(page, "start");
  assert.match(await house(page, "d4").getAttribute("aria-label"), /safe centre/);
  await page.getByText("Rules: Our own rules 7×7").click();
  await page.getByText("One capture a turn").waitFor();
  assert.equal((await page.locator(".problems").allTextContents()).join(""), "");
  await page.reload();
  await page.waitForSelector("main section");
  await goTo(page, "#/new");
  assert.deepEqual([await page.isChecked("[value=own]"), await page.inputValue("[name=chains]")], [true, "none"]);
});

test("New game keeps the last choice of opponent and rules, whatever has been played since", async () => {
  const page = await openSite("#/new");
  const chosen = async () => {
    await goTo(page, "#/new");
    return [await page.inputValue("[name=opponent]:checked"), await page.inputValue("[name=chains]")];
  };
  await page.check("[value=own]");
  await page.selectOption("[name=chains]", "none");
  const adaptive = await chosen();
  await press(page, "start");
  await playOn(page, "c4,e4", "play-computer");
  assert.deepEqual(await chosen(), adaptive);
  await page.check("[name=opponent][value=human]");
  await press(page, "short-game");
  await page.waitForSelector(".board");
  assert.deepEqual(await chosen(), ["human", "none"]);
});

test("an element's New game keeps the rule set of its record", async () => {
  const record = new Game({ rules: { variant: "seega", size: 5, chains: "none" } }).record();
  const page = await embed(`<kharbga-game opponent="human" record='${record}'></kharbga-game>`);
  await tap(page, "a1");
  await press(page, "new");
  await press(page, "confirm");
  assert.equal(await recordOf(page), record);
});

test("the element's `rules` attribute: a chain is stopped by button or key, and a change starts afresh", async () => {
  const page = await embed(
    `<kharbga-game opponent="human" speed="instant" rules="Tunisian" position="${CHAIN}"></kharbga-game>`,
  );
  for (const stop of [() => press(page, "stop"), () => page.keyboard.press("Escape")]) {
    await tap(page, "g4", "f4");
    await stop();
    assert.deepEqual(await stepsOf(page), ["g4xf4", "stop"]);
    await press(page, "undo");
  }
  const set = (name, value) => board(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await set("rules", "seega 5×5");
  await page.getByText("another size").waitFor();
  await board(page).evaluate((element) => element.removeAttribute("position"));
  await tap(page, "a1");
  await set("stall-result", "draw");
  const { rules, dogs } = await stateOf(page);
  assert.deepEqual([rules.variant, rules.stallLimit, rules.stallResult, dogs.defender], ["seega", 30, "draw", ["a1"]]);
  await set("rules", "seega <b>");
  assert.match(await page.textContent(".problems"), /<b>/);
});

test("the editor, analysis, the embed page and the picture carry the rule set", async () => {
  const page = await openSite("#/analysis");
  await tap(page, "g7");
  await page.click("summary");
  await page.check('[name=size][value="5"]');
  await page.check("[value=seega]");
  await tap(page, "b3", "e3", "a5");
  await press(page, "tool-defender");
  await tap(page, "c3", "a4");
  await press(page, "analyse");
  await page.locator(".line:first-child").filter({ hasText: "b3" }).waitFor();
  assert.equal(await positionOf(page), "S4/s4/1Ss1S/5/5 a move 0");
  assert.equal((await download(page, "save-picture")).bytes.readUInt32BE(16), 1024);
  await press(page, "embed");
  for (const method of ["script", "iframe"]) {
    await page.selectOption("[name=method]", method);
    const frame = (await visit(blog.publish(await page.inputValue("[name=snippet]")))).frames().pop();
    assert.match(await house(frame, "c3").getAttribute("aria-label"), /safe centre, Defender/);
  }
});

test("a hint and a review work under other rules", async () => {
  const page = await openSite();
  await playOn(page, '[Rule-Set "tunisian 5x5"] b3,a1', "play-computer");
  await press(page, "hint");
  await says(page, "where the stars are");
  await tap(page, "c4", "e5");
  await untilSteps(page, 6);
  await paste(page, '[Rule-Set "tunisian 5x5"][Position "4S/5/5/S4/s1S2 a move"] a2-a3 a1-a2');
  await page.getByText("Review").click();
  await page.waitForSelector(".graph");
  await page.waitForSelector("progress", { state: "detached" });
  assert.match(await page.getAttribute(".graph", "aria-valuetext"), /Attacker \d+%/);
});

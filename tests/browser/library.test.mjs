// The library as a player meets it: keeping, naming, importing. tests/model has its logic.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import {
  aboutToWin,
  download,
  goTo,
  openSite,
  PHONE,
  paste,
  playOn,
  press,
  recordOf,
  says,
  tap,
} from "../support/chromium.mjs";
import { bodyOf } from "../support/games.mjs";

const titles = async (page) =>
  (await page.locator(".card strong").allTextContents()).map((text) => text.replace(/\p{Cf}/gu, ""));
const choose = (page, name, buffer) =>
  page.setInputFiles(`[name=${name}]`, { name: "file", mimeType: "text/plain", buffer });

test("keeping a finished game leaves the named game that begins like it", async () => {
  const page = await openSite();
  await playOn(page, "c4,e4");
  await press(page, "share");
  await page.fill("[name=attacker]", "Host");
  await page.fill("[name=defender]", "Guest");
  await paste(page, "c4,e4 d3,d5 0-1");
  await press(page, "keep-game");
  await goTo(page, "#/games");
  assert.deepEqual(await titles(page), ["A friend", "Host – Guest"]);
});

test("names typed for an older finished game are saved in it, through a reload, and make no copy", async () => {
  const page = await openSite();
  await paste(page, "c4,e4 1-0");
  await press(page, "keep-game");
  await playOn(page, "a1");
  await goTo(page, "#/games");
  await page.getByText("Replay").click();
  await page.getByText("Share").click();
  await page.locator("[name=attacker]").pressSequentially("The host");
  await page.reload();
  await page.fill("[name=defender]", "Guest");
  await page.goBack();
  await page.locator(".player").getByText("Guest").waitFor();
  assert.equal(await page.locator("[data-action=keep-game]").count(), 0);
  await goTo(page, "#/games");
  assert.deepEqual(await titles(page), ["A friend", "The host – Guest"]);
});

test("two analyses are both in My games, and each opens as it was left", async () => {
  const page = await openSite("#/analysis");
  await press(page, "from-start");
  await page.waitForSelector(".engine");
  await tap(page, "c4", "e4");
  await page.fill("[name=comment]", "Two houses");
  await goTo(page, "#/analysis");
  await press(page, "from-start");
  await page.waitForSelector(".engine");
  await tap(page, "a1");
  await page.reload();
  await tap(page, "a2");
  await goTo(page, "#/games");
  assert.deepEqual(await titles(page), ["Analysis", "Analysis"]);
  await press(page.locator(".card").last(), "resume");
  assert.equal(bodyOf(String((await download(page, "save-file")).bytes)), "1. c4,e4 {Two houses}");
});

test("a win stays in the score, My results and My games while a line from it is resigned and undone", async () => {
  const page = await openSite("", { before: aboutToWin() });
  await tap(page, "g4", "f4");
  await press(page, "back");
  await press(page, "branch");
  await press(page, "resign");
  await press(page, "confirm");
  await says(page, "The computer wins");
  await press(page, "undo");
  await page.getByText("Practice").waitFor();
  assert.equal(await page.textContent(".score"), "You 1 – 0 Computer");
  await goTo(page, "#/results");
  assert.deepEqual(await page.locator("[data-character=jerboa] :is(th, td)").allTextContents(), [
    "Jerboa",
    "1 won",
    "–",
  ]);
  await page.getByText("Next: Fennec").waitFor();
  await goTo(page, "#/games");
  assert.match((await page.locator(".card p").allTextContents()).join("|"), /^The Attacker won[^|]*$/);
});

test("Open takes a backup and Import a game; a cut or wrongly encoded backup is called that, in sight of a long list", async () => {
  const game = (updated) => JSON.stringify({ version: 1, record: '[Attacker "é"] c4', opponent: "human", updated });
  const values = Object.fromEntries(Array.from({ length: 40 }, (_, id) => [`kharbga:game:${id}`, game(id)]));
  const backup = JSON.stringify({ format: "Kharbga backup", version: 1, values });
  const page = await openSite("#/open", { viewport: PHONE });
  await choose(page, "file", Buffer.from(backup));
  await page.getByText("with 40 new games").waitFor();
  const whole = Buffer.from(backup);
  const cases = [
    [Buffer.from("c4,e4 1-0"), "with 1 new game"],
    [whole.subarray(0, whole.indexOf("é") + 1), "This backup was cut short"],
    [Buffer.from(backup, "latin1"), "not text in UTF-8"],
    [Buffer.from(`\ufeff${backup}`, "utf16le"), "with 0 new games"],
  ];
  for (const [buffer, message] of cases) {
    await choose(page, "backup", buffer);
    for (const part of [page.getByText(message), page.locator("[data-action=export]")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.height, message);
    }
  }
});

test("a game of 20,000 steps is listed a part at a time, and every part can be reached", async () => {
  const record = `[Position "6s/7/7/7/7/7/S6 a move"][StallLimit "0"]${"a1-a2 g7-g6 a2-a1 g6-g7 ".repeat(5000)}`;
  const page = await openSite();
  await paste(page, record);
  await page.getByText("10000. a2-a1").waitFor();
  assert.ok((await page.locator(".turn-list button").count()) <= 452);
  await page.getByText("Earlier turns").click();
  await page.getByText("Later turns").waitFor({ state: "attached" });
  assert.equal(await page.textContent(".turn-list [aria-current=true]"), "g6-g7");
  assert.equal(await recordOf(page), Game.fromRecord(record).record());
});

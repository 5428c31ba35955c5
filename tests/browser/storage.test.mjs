// The store on a real browser's storage, and the screens that show it. tests/model has its logic.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blog,
  download,
  goTo,
  house,
  openSite,
  PHONE,
  playOn,
  positionOf,
  press,
  SCRIPT,
  says,
  stepsOf,
  tap,
  untilSteps,
  visit,
} from "../support/chromium.mjs";
import { CHAIN, LAST_DOG, selfPlay } from "../support/games.mjs";

const storedSteps = (page) =>
  page.evaluate(() => {
    const games = Object.entries(localStorage).filter(([key]) => key.startsWith("kharbga:game:"));
    return games.map(([, text]) => JSON.parse(text).record.split("\n\n")[1]?.trim()).sort();
  });

const storeGames = (page, count, record) =>
  page.evaluate(
    ([count, record]) => {
      for (let updated = 1; updated <= count; updated++)
        localStorage.setItem(
          `kharbga:game:${updated}`,
          JSON.stringify({ version: 1, record, opponent: "human", updated }),
        );
    },
    [count, record],
  );

test("the game comes back after a reload, and the browser is asked to keep it", async () => {
  const before = "StorageManager.prototype.persist = async () => { window.asked = (window.asked ?? 0) + 1; }";
  const page = await openSite("", { before });
  assert.equal(await page.evaluate("window.asked"), undefined);
  await playOn(page, CHAIN);
  await tap(page, "g4", "f4", "f5");
  assert.equal(await page.evaluate("window.asked"), 1);
  await page.reload();
  await says(page, "The dog on f5 must go on");
});

test("the turn list goes back and forward; Undo is off meanwhile, and can be redone", async () => {
  const page = await openSite();
  await playOn(page, "c4,e4 d3,d5 b5,f3");
  const listed = () => page.locator(".turn-list button").allTextContents();
  assert.deepEqual(await listed(), ["1. c4,e4", "d3,d5", "2. b5,f3"]);
  await press(page, "back");
  await press(page, "back");
  assert.equal(await house(page, "d3").getAttribute("data-dog"), "");
  assert.equal(await page.getAttribute("[data-control=undo]", "aria-disabled"), "true");
  await press(page, "forward");
  await page.waitForSelector("[data-house=d5][data-dog=defender]");
  await press(page, "last");
  await press(page, "undo");
  assert.deepEqual(await listed(), ["1. c4,e4", "d3,d5", "2. b5"]);
  await press(page, "redo");
  await page.getByText("1. c4,e4").click();
  await press(page, "branch");
  await tap(page, "a1", "a2");
  assert.deepEqual(await listed(), ["1. c4,e4", "a1,a2"]);
  assert.deepEqual(await storedSteps(page), ["1. c4,e4 a1,a2", "1. c4,e4 d3,d5 2. b5,f3"]);
});

test("games are listed, and can be replayed, continued, deleted and brought back", async () => {
  const page = await openSite();
  await tap(page, "c4");
  await playOn(page, LAST_DOG);
  await tap(page, "g4", "f4");
  await goTo(page, "#/games");
  const summaries = async () => (await page.locator(".card p").allTextContents()).join("|");
  assert.match(await summaries(), /^The Attacker won · 1 turn .*\|Unfinished/);
  await page.getByText("Replay").click();
  await says(page, "The Defender has no dogs left");
  await goTo(page, "#/games");
  await press(page, "delete");
  await press(page, "confirm-delete");
  assert.deepEqual(await storedSteps(page), ["1. c4"]);
  await press(page, "resume");
  await says(page, "Place the second dog");
  await goTo(page, "#/games");
  await press(page, "undelete");
  assert.match(await summaries(), /^The Attacker won · 1 turn .*\|Unfinished/);
});

test("of 500 games a page is drawn, and a deletion keeps its place", async () => {
  const page = await openSite("", { viewport: PHONE });
  await storeGames(page, 500, selfPlay(1).record());
  await goTo(page, "#/games");
  assert.equal(await page.locator(".card").count(), 15);
  await press(page, "more");
  const card = page.locator("li").nth(20);
  await press(card, "delete");
  await card.locator("[data-action=confirm-delete]").click({ trial: true });
  await card.evaluate((card) => card.scrollIntoView({ block: "center" }));
  const { y } = await card.boundingBox();
  await press(card, "confirm-delete");
  assert.deepEqual([await card.getAttribute("class"), (await card.boundingBox()).y], ["deleted row", y]);
  assert.equal(await page.locator(".card").count(), 29);
});

test("Back and a reload return to the place in the list, and a new visit starts at the top", async () => {
  const page = await openSite("", { viewport: PHONE });
  await storeGames(page, 50, selfPlay(1).record());
  await goTo(page, "#/games");
  await press(page, "more");
  const link = page.locator("li").nth(20).getByText("Replay");
  await link.click({ trial: true });
  await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
  const place = async () => [await page.locator(".card").count(), await page.evaluate("scrollY")];
  const left = await place();
  await link.click();
  await page.waitForSelector(".board");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await page.waitForSelector("[data-action=more]");
    assert.deepEqual(await place(), left);
  }
  await goTo(page, "#/rules");
  await goTo(page, "#/games");
  assert.deepEqual(await place(), [15, 0]);
});

test("the replay of a saved game does not offer to keep it, and plays on from an earlier turn as a new game", async () => {
  const page = await openSite();
  await playOn(page, "c4,e4 d3,d5 b5,f3");
  await press(page, "resign");
  await press(page, "confirm");
  await goTo(page, "#/games");
  await page.getByText("Replay").click();
  await page.waitForSelector(".board");
  assert.equal(await page.isVisible("[data-action=keep-game]"), false);
  await page.getByText("1. c4,e4").click();
  await press(page, "play-on");
  await page.waitForSelector("[data-playing]");
  assert.deepEqual([await stepsOf(page), (await storedSteps(page)).length], [["c4", "e4"], 2]);
});

test("a tab whose game is deleted in another says so, and can keep it", async () => {
  const first = await openSite();
  await playOn(first, "c4");
  const second = await openSite("#/games", { context: first.context() });
  await press(second, "delete");
  await press(second, "confirm-delete");
  await press(first, "keep-removed");
  await first.waitForSelector("[data-banner]", { state: "detached" });
  assert.deepEqual(await storedSteps(first), ["1. c4"]);
});

test("a banner leaves the whole board in view on a phone on its side", async () => {
  const before = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }";
  const page = await openSite("", { before, viewport: { width: 640, height: 360 } });
  await tap(page, "c4");
  await page.waitForSelector("[data-banner=notSaved]");
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.evaluate("scrollTo(0, 0)");
  const { y, height } = await page.locator(".board").boundingBox();
  assert.ok(y + height <= 360, `the board ends at ${y + height}`);
});

test("data that cannot be read is reported, and can be downloaded", async () => {
  const page = await openSite();
  await page.evaluate(() => localStorage.setItem("kharbga:game:torn", '{"version":1,"rec'));
  await goTo(page, "#/games");
  await page.waitForSelector("[data-banner=setAside]");
  assert.equal(String((await download(page, "download-aside")).bytes), '{"version":1,"rec');
});

test("with the storage really full, the warning stays until the game is saved, and nothing is lost", async () => {
  const page = await openSite();
  await storeGames(page, 1, `a1 {${"x".repeat(2000)}}`);
  await press(page, "sound");
  await playOn(page, "c4");
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tap(page, "e4", "a1", "a2", "b1", "b2", "c1");
  await press(page, "muted");
  await page.reload();
  await page.waitForSelector("[data-banner=notSaved]");
  assert.match(String((await download(page, "download-unsaved")).bytes), /c4,e4 a1,a2 2. b1,b2 c1/);

  await page.getByText("Free space").click();
  await press(page.locator(".card").last(), "delete");
  await press(page, "confirm-delete");
  await page.waitForSelector("[data-banner]", { state: "detached" });
  assert.deepEqual(await storedSteps(page), ["1. c4,e4 a1,a2 2. b1,b2 c1"]);
});

test("with the storage blocked, play goes on and says that it is not saved", async () => {
  const before =
    "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } })";
  const page = await openSite("", { before });
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  await page.waitForSelector("[data-banner=notSaved]");
  const position = await positionOf(page);
  await goTo(page, "#/rules");
  await goTo(page, "#/");
  assert.equal(await positionOf(page), position);
});

test("tabs follow one another's games, lists and settings", async () => {
  const first = await openSite();
  await playOn(first, "c4");
  const second = await openSite("#/games", { context: first.context() });
  await tap(first, "e4", "a1");
  await second.getByText("2 turns").waitFor();
  await press(second, "resume");
  await tap(second, "g7");
  await untilSteps(first, 4);
  assert.deepEqual([await stepsOf(first), await storedSteps(first)], [["c4", "e4", "a1", "g7"], ["1. c4,e4 a1,g7"]]);
  await goTo(second, "#/settings");
  await second.selectOption("[name=language]", "fr");
  await says(first, "Posez deux chiens");
});

test("elements with one storage key follow one another", async () => {
  const url = blog.publish(`${SCRIPT}<kharbga-game opponent="human" storage-key="post"></kharbga-game>`);
  const first = await visit(url);
  const second = await visit(url, { context: first.context() });
  await tap(first, "c4");
  await untilSteps(second, 1);
  await tap(second, "e4");
  await untilSteps(first, 2);
  assert.equal(await first.evaluate("localStorage.length"), 1);
});

test("everything is exported as one file, and imported in another browser", async () => {
  const page = await openSite();
  await playOn(page, "c4,e4");
  await goTo(page, "#/games");
  const { name, bytes } = await download(page, "export");
  const other = await openSite("#/games");
  const choose = (buffer) => other.setInputFiles("[name=backup]", { name, mimeType: "application/json", buffer });
  await choose(Buffer.from("{}"));
  await other.getByText("not a Kharbga backup").waitFor();
  await choose(bytes);
  await other.getByText("with 1 new game").waitFor();
  await press(other, "resume");
  await untilSteps(other, 2);
});

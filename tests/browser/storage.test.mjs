// Nothing is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  goTo,
  house,
  marked,
  openSite,
  playOn,
  positionOf,
  press,
  says,
  stepsOf,
  tap,
  tapStep,
  untilSteps,
} from "../support/chromium.mjs";
import { CHAIN, FORTRESS, LAST_DOG } from "../support/games.mjs";

const storedSteps = (page) =>
  page.evaluate(() => {
    const games = Object.entries(localStorage).filter(([key]) => key.startsWith("kharbga:game:"));
    return games.map(([, text]) => JSON.parse(text).record.split("\n\n")[1]?.trim()).sort();
  });

test("the game comes back after a reload, in mid-chain and mid-payment too", async () => {
  const page = await openSite();
  await playOn(page, CHAIN);
  await tap(page, "g4", "f4");
  await page.reload();
  await says(page, "The dog on f4 must go on");
  await playOn(page, FORTRESS);
  await tapStep(page, "*f7");
  await page.reload();
  await says(page, "Choose two marked dogs");
  assert.deepEqual(await marked(page, "spare"), ["d1", "e2", "f1"]);
});

test("the turn list goes back and forward, and playing on from a turn keeps the line that was left", async () => {
  const page = await openSite();
  await playOn(page, "c4,e4 d3,d5 b5,f3");
  assert.deepEqual(await page.locator(".turn-list button").allTextContents(), ["1. c4,e4", "d3,d5", "2. b5,f3"]);
  await press(page, "back");
  await press(page, "back");
  await tap(page, "g1");
  assert.equal(await house(page, "d3").getAttribute("data-dog"), "");
  await press(page, "forward");
  await page.waitForSelector("[data-house=d5][data-dog=defender]");
  await page.getByText("1. c4,e4").click();
  await press(page, "branch");
  await tap(page, "a1");
  assert.deepEqual(await storedSteps(page), ["1. c4,e4 a1", "1. c4,e4 d3,d5 2. b5,f3"]);
});

test("finished and unfinished games are listed, and can be replayed, continued or deleted", async () => {
  const page = await openSite();
  await tap(page, "c4");
  await playOn(page, LAST_DOG);
  await tap(page, "g4", "f4");
  await goTo(page, "#/games");
  assert.match(
    (await page.locator(".card p").allTextContents()).join("|"),
    /^The Attacker won · 1 turn .*\|Unfinished/,
  );
  await page.getByText("Replay").click();
  await says(page, "The Defender has no dogs left");
  await goTo(page, "#/games");
  await press(page, "delete");
  await press(page, "confirm-delete");
  await press(page, "resume");
  await says(page, "Place the second dog");
  assert.deepEqual(await storedSteps(page), ["1. c4"]);
});

test("data that cannot be read is set aside and reported", async () => {
  const page = await openSite();
  const unreadable = {
    "kharbga:game:torn": '{"version":1,"rec',
    "kharbga:game:illegal":
      '{"version":1,"record":"d4","opponent":"human","side":"attacker","level":3,"score":[0,0],"updated":1}',
    "kharbga:settings": '{"version":2}',
  };
  await page.evaluate((items) => Object.assign(localStorage, items), unreadable);
  await page.reload();
  await page.waitForSelector("[data-banner=setAside]");
  await tap(page, "c4");
  await press(page, "sound");
  const stored = await page.evaluate(() => Object.values(localStorage));
  assert.deepEqual(
    Object.values(unreadable).filter((text) => !stored.includes(text)),
    [],
  );
  await goTo(page, "#/games");
  assert.equal(await page.locator("[data-action=download-aside]").count(), 3);
});

for (const [trouble, before] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }",
  blocked:
    "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } })",
})) {
  test(`with storage ${trouble}, play goes on and says that it is not saved`, async () => {
    const page = await openSite("", { before });
    await tap(page, "c4", "e4");
    await untilSteps(page, 4);
    await page.waitForSelector("[data-banner=notSaved]");
    const position = await positionOf(page);
    await goTo(page, "#/rules");
    await goTo(page, "#/");
    assert.equal(await positionOf(page), position);
  });
}

test("two tabs do not destroy each other's games", async () => {
  const first = await openSite();
  await playOn(first, "c4");
  const second = await openSite("", { context: first.context() });
  await tap(second, "a1");
  await first.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("c4,a1")));
  await tap(first, "g7");
  for (const [page, steps] of [
    [first, ["c4", "g7"]],
    [second, ["c4", "a1"]],
  ]) {
    await page.reload();
    await says(page, "Defender to play");
    assert.deepEqual(await stepsOf(page), steps);
  }
  assert.deepEqual(await storedSteps(first), ["1. c4,a1", "1. c4,g7"]);
});

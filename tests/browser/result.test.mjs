// The first visit, the navigation, and the card at the end of a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aboutToWin,
  board,
  download,
  goTo,
  openSite,
  PHONE,
  press,
  recordOf,
  site,
  tap,
  untilSteps,
} from "../support/chromium.mjs";

const SHEET = `navigator.share = async ({ files: [file], text }) => {
  const { width, height } = await createImageBitmap(file);
  window.sent = { name: file.name, width, height, text };
};`;
const FIRST_WIN = `localStorage["kharbga:results"] ??= '{"version":1,"games":{"first":{"level":1,"side":"defender","points":1}}}'`;

test("a visitor is asked once whether they know the game, and one who does meets a stronger opponent", async () => {
  const knowing = await openSite("", { viewport: PHONE });
  await press(knowing, "knows-game");
  await knowing.locator("[slot=defender-name]").getByText("Hedgehog").waitFor();
  const silent = await openSite("", { viewport: PHONE });
  await tap(silent, "c4", "e4");
  await untilSteps(silent, 4);
  for (const page of [knowing, silent]) {
    await goTo(page, "#/new");
    await press(page, "start");
    await page.waitForSelector(".board");
    assert.equal(await page.locator(".welcome").count(), 0);
  }
});

test("upright, the notation is behind More, one button looks back, and today's puzzle is one tap away", async () => {
  const page = await openSite("", { viewport: PHONE });
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  assert.equal(await page.locator(".turn-list").count(), 0);
  await press(page, "back");
  assert.deepEqual(
    [await board(page).evaluate((element) => element.shownStep), await page.textContent(".turns")],
    [2, "1 / 2"],
  );
  await press(page, "turn-bar");
  await page.getByText("1. c4,e4").waitFor();
  const { y, height } = await page.locator("nav").boundingBox();
  assert.equal(y + height, PHONE.height);
  await page.locator("nav").getByText("Today").click();
  await page.getByText("Puzzle of the day").first().waitFor();
});

test("a result card tells the win, the heaps and what it earned, shares a picture with the link, and leads to the next opponent", async () => {
  const page = await openSite("", { viewport: PHONE, before: `${aboutToWin()}; ${FIRST_WIN}; ${SHEET}` });
  await tap(page, "g4", "f4");
  const card = page.locator(".result");
  assert.match(
    await card.textContent(),
    /^You win!.*no dogs left.*Longest chain: 1 dog \(You\).*earned its star\. You go up to level 3/,
  );
  const heaps = await card.locator(".heaps > div").evaluateAll((all) => all.map((heap) => heap.ariaLabel));
  assert.deepEqual(heaps, ["You: 1 dog taken", "Jerboa: 0 dogs taken"]);

  await press(page, "share-result");
  const { name, width, height, text } = await (await page.waitForFunction("window.sent")).jsonValue();
  assert.match(`${name} ${width} ${height}`, /^Me-Jerboa-[\d-]{10}\.jpg 900 1320$/);
  const [headline, link] = text.split("\n");
  assert.deepEqual([headline, await recordOf(await openSite(new URL(link).hash))], ["I won!", await recordOf(page)]);

  await page.reload();
  await press(page, "next-opponent");
  await page.locator("[slot=defender-name]").getByText("Hedgehog").waitFor();
});

test("with no share sheet the result's picture is saved and its link copied", async () => {
  const page = await openSite("", { before: aboutToWin(), permissions: ["clipboard-read", "clipboard-write"] });
  await tap(page, "g4", "f4");
  const { bytes } = await download(page, "share-result");
  assert.ok(bytes.length > 30_000, "a blank picture would be small");
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /#g=1s/);
});

test("the page gives a messenger a title and a picture without running a script", async () => {
  const html = await (await fetch(site.url)).text();
  const [title, image] = ["title", "image"].map(
    (name) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)[1],
  );
  const picture = Buffer.from(await (await fetch(new URL(image, site.url))).arrayBuffer());
  assert.deepEqual([title, picture.toString("latin1", 6, 10)], ["Kharbga · الخربقة", "JFIF"]);
});

// No screen goes stale: each shows the state as it is now.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import {
  download,
  embed,
  goTo,
  openSite,
  PHONE,
  paste,
  playOn,
  press,
  says,
  tap,
  untilSteps,
} from "../support/chromium.mjs";
import { CHAIN, selfPlay } from "../support/games.mjs";

const shortcuts = (page) => page.locator(".shortcuts button:visible").allTextContents();
/** The computer does not answer until `answer()` is called. */
const SLOW_COMPUTER = `{
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (...message) { held.push(() => post.apply(this, message)); };
  window.answer = () => { Worker.prototype.postMessage = post; for (const send of held) send(); };
}`;

test("no shortcut shows after a reload in mid-chain or on the other side's turn", async () => {
  const page = await openSite("", { before: SLOW_COMPUTER });
  await tap(page, "c4", "e4");
  await page.reload();
  await says(page, "The computer");
  assert.deepEqual(await shortcuts(page), []);
  const element = await embed(`<kharbga-game storage-key="post" position="${CHAIN}"></kharbga-game>`);
  await tap(element, "g4", "f4");
  await element.reload();
  await says(element, "must go on");
  assert.deepEqual(await shortcuts(element), []);
});

test("Share, opened while the computer thinks, takes in its reply", async () => {
  const page = await openSite("", { before: SLOW_COMPUTER });
  await tap(page, "c4", "e4");
  await press(page, "share");
  const link = await page.inputValue("[name=link]");
  await page.evaluate("answer()");
  await page.waitForFunction(() => /e4 ..,../.test(Object.values(localStorage).join()));
  assert.equal(Game.fromRecord(String((await download(page, "save-file")).bytes)).stepCount(), 4);
  assert.notEqual(await page.inputValue("[name=link]"), link);
});

test("The puzzle of the day, left open overnight, gives the new day's puzzle", async () => {
  const page = await openSite();
  await page.clock.install({ time: new Date(2027, 0, 1, 23, 58) });
  await page.reload();
  await goTo(page, "#/puzzles/daily");
  const daily = () => page.locator("kharbga-game").evaluate((board) => board.game.position());
  const yesterday = await daily();
  await page.clock.fastForward("05:00");
  const today = await daily();
  await page.reload();
  assert.deepEqual([today === yesterday, today], [false, await daily()]);
});

test("turning the phone keeps the shown turn in sight in the list", async () => {
  const page = await openSite("", { viewport: { width: 1000, height: 700 } });
  await playOn(page, selfPlay(1, { turns: 50 }).record());
  await page.locator(".turn-list button").nth(30).click();
  for (const viewport of [PHONE, { width: 640, height: 360 }, { width: 1000, height: 700 }]) {
    await page.setViewportSize(viewport);
    if (viewport === PHONE) await press(page, "turn-bar");
    await page.waitForFunction(() => {
      const [list, turn] = [".turn-list", ".turn-list [aria-current]"].map((selector) =>
        document.querySelector(selector).getBoundingClientRect(),
      );
      const [x, y] = [turn.x + turn.width / 2, turn.y + turn.height / 2];
      return x > list.left && x < list.right && y > list.top && y < list.bottom;
    });
  }
});

test("New game keeps its choices through a visit to My results", async () => {
  const page = await openSite("#/new");
  await page.check("[name=opponent][value='6']");
  await page.check("[name=side][value=defender]");
  await page.check("[value=seega]");
  await page.locator("main").getByText("My results").click();
  await page.waitForSelector("[name=opponent]", { state: "detached" });
  await page.goBack();
  const chosen = [
    page.inputValue("[name=opponent]:checked"),
    page.inputValue("[name=side]:checked"),
    page.isChecked("[value=seega]"),
  ];
  assert.deepEqual(await Promise.all(chosen), ["6", "defender", true]);
});

test("a running review goes on while another screen shows", async () => {
  const page = await openSite();
  await paste(page, selfPlay(3).record());
  await page.getByText("Review").click();
  const share = () => page.evaluate('document.querySelector("progress")?.value ?? 1');
  await page.waitForFunction('document.querySelector("progress")?.value > 0.1');
  const [reached, hash] = [await share(), new URL(page.url()).hash];
  await goTo(page, "#/menu");
  await goTo(page, hash);
  assert.ok((await share()) >= reached);
});

test("Tab goes through the bar in the order on screen, and finishing the placement leaves the focus on the board", async () => {
  for (const locale of ["en", "ar"]) {
    const page = await openSite("", { viewport: PHONE, locale });
    await tap(page, "c4", "e4");
    await untilSteps(page, 4);
    await page.locator("[data-house][tabindex='0']").focus();
    const lefts = [];
    while (!(await page.locator("[data-action=turn-bar]:focus").count())) {
      await page.keyboard.press("Tab");
      lefts.push((await page.locator(":is(a, button):focus").boundingBox()).x * (locale === "ar" ? -1 : 1));
    }
    assert.deepEqual([lefts.length, lefts], [5, [...lefts].sort((a, b) => a - b)]);
    await page.locator("[data-action=finish-placing]").press("Enter");
    await untilSteps(page, 48);
    assert.equal(await page.locator("[data-house]:focus").count(), 1);
  }
});

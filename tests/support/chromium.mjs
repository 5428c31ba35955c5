// One Chromium and two local servers for each test file, and the things that a player does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import { launchChromium } from "./browsers.mjs";
import { LAST_DOG } from "./games.mjs";
import { serveBlog, serveSite } from "./server.mjs";

export const PHONE = { width: 360, height: 640 };
export const site = await serveSite();
export const blog = await serveBlog();
export const SCRIPT = `<script src="${site.url}kharbga.js"></script>`;

const DEFAULTS = { viewport: { width: 1000, height: 800 }, locale: "en", serviceWorkers: "block" };
const launch = (args = []) => launchChromium(["--js-flags=--expose-gc", ...args]);
const browser = await launch();
const uncaught = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(uncaught.splice(0), [], "the page threw, or tried another host");
});

after(async () => {
  await browser.close();
  site.close();
  blog.close();
});

/** `before` runs in the page ahead of its own scripts. */
export async function visit(url, { before, context, ...options } = {}) {
  const page = await (context ?? (await browser.newContext({ ...DEFAULTS, ...options }))).newPage();
  page.on("pageerror", (error) => uncaught.push(error.stack));
  for (const event of ["request", "websocket"]) {
    page.on(
      event,
      (connection) => /^(http|ws)s?:\/\/(?!127\.0\.0\.1[:/])/.test(connection.url()) && uncaught.push(connection.url()),
    );
  }
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return page;
}

/** A context in a browser process of its own, which ends with the test `t`. */
export async function anotherBrowser(t, options, args) {
  const other = await launch(args);
  t.after(() => other.close());
  return other.newContext({ ...DEFAULTS, ...options });
}

export function embed(html, { headers, ...options } = {}) {
  return visit(blog.publish(SCRIPT + html, headers), options);
}

export async function openSite(hash = "", options = {}) {
  const page = await visit(site.url + hash, options);
  await page.waitForSelector("main section");
  return page;
}

/** Goes to a screen of the site that is open, and waits until it is drawn. */
export function goTo(page, hash) {
  return page.evaluate(async (hash) => {
    const pause = () => new Promise((resume) => setTimeout(resume, 10));
    while (!document.querySelector("main section")) await pause();
    if (location.hash === hash) return;
    const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = hash;
    await changed;
    while (document.querySelector("main[aria-busy]")) await pause();
  }, hash);
}

export const house = (page, name) => page.locator(`[data-house=${name}]`);
export const board = (page) => page.locator("kharbga-game");
export const positionOf = (page) => board(page).evaluate((element) => element.game.position());
export const stateOf = (page) => board(page).evaluate((element) => element.game.state());
export const stepsOf = (page) => board(page).evaluate((element) => element.game.history().map((step) => step.notation));

const BEHIND_MORE = ["hint", "resign", "draw", "ask-draw", "share", "finish-placing"];

/** On the play screen it first opens "More", for a button that is there. */
export async function press(page, name) {
  const control = page.locator(`[data-control=${name}], [data-action=${name}]`).first();
  if (BEHIND_MORE.includes(name)) {
    const more = page.locator("[data-action=turn-bar][aria-expanded=false]");
    await control.waitFor({ state: "attached" });
    if (!(await control.isVisible()) && (await more.count())) await more.click();
  }
  await control.click();
}

export async function tap(page, ...houses) {
  for (const name of houses) await house(page, name).click();
}

/** Presses a button, and gives the file that it saves. */
export async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, action)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function middle(page, name) {
  // A board that has just appeared takes no tap, and Playwright would scroll the page each time that it tried one.
  await house(page, name).evaluate((button) =>
    Promise.allSettled(
      button
        .closest(".grid")
        .getAnimations()
        .map(({ finished }) => finished),
    ),
  );
  await house(page, name).click({ trial: true });
  const { x, y, width, height } = await house(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Plays a step as a person does. */
export async function tapStep(page, notation) {
  if (/^\*..$/.test(notation)) await press(page, "sacrifice");
  await tap(page, ...notation.match(/[a-g][1-7]/g));
}

export const recordOf = (page) => board(page).evaluate((element) => element.game.record());

/** Real clicks, without the checks between them that make a whole game take minutes. */
export async function tapQuickly(page, notation) {
  if (notation === "stop") return press(page, "stop");
  if (/^\*..$/.test(notation)) await press(page, "sacrifice");
  for (const name of notation.match(/[a-g][1-7]/g)) await house(page, name).click({ force: true });
}

/** The houses that carry a mark, in alphabetical order. */
export async function marked(page, mark) {
  const buttons = page.locator(`[data-marks~=${mark}]`);
  return (await buttons.evaluateAll((all) => all.map((button) => button.dataset.house))).sort();
}

/** Waits until the text is in the board's status. */
export const says = (page, text) => page.locator(".frame .status").filter({ hasText: text }).waitFor();

export function untilSteps(page, count) {
  return page.waitForFunction((count) => document.querySelector("kharbga-game")?.game.history().length >= count, count);
}

export function untilTurn(page, side) {
  return page.waitForFunction((side) => {
    const { turn, outcome } = document.querySelector("kharbga-game").game.state();
    return outcome || turn === side;
  }, side);
}

/** Opens a record or position through the site's own form. */
export async function paste(page, text) {
  await goTo(page, "#/open");
  await page.fill("[name=text]", text);
  await press(page, "open");
}

/** Makes a record or position the site's game in progress. */
export async function playOn(page, text, against = "play-on") {
  await paste(page, text);
  await press(page, against);
  await page.waitForSelector("[data-playing] .board");
}

/** From the position ROUT. The computer makes no offer before this. */
export async function playThreeTurns(page) {
  for (const [turn, houses] of ["a2 a1", "a1 a2", "a2 a1"].entries()) {
    assert.equal(await page.locator("[data-offer]").count(), 0);
    await tap(page, ...houses.split(" "));
    await untilSteps(page, 2 * turn + 2);
  }
}

/** For `before`: a stored game against the computer that counts, and that g4xf4 wins. */
export function aboutToWin(steps = "") {
  const record = `[Position "${LAST_DOG}"] ${steps}`;
  const game = JSON.stringify({ version: 1, record, level: 1, adaptive: true, resultKey: "won", updated: 1 });
  return `localStorage["kharbga:game:won"] ??= ${JSON.stringify(game)}`;
}

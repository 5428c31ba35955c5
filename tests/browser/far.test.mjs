// Playing a friend far away, in real browsers and through real relays. tests/model has the logic.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import {
  anotherBrowser,
  download,
  goTo,
  house,
  openSite,
  PHONE,
  paste,
  playOn,
  press,
  recordOf,
  says,
  site,
  stateOf,
  stepsOf,
  tap,
  tapQuickly,
  untilSteps,
  visit,
} from "../support/chromium.mjs";
import { FORTRESS } from "../support/games.mjs";
import { startRelay } from "../support/relay.mjs";

/** A phone's own share sheet, which keeps what it is given. */
const SHEET = "navigator.share = async ({ url }) => { window.shared = url; }";
const phone = (hash, more) => openSite(hash, { viewport: PHONE, before: SHEET, ...more });
const sees = (page, text) => page.getByText(text).locator("visible=true").waitFor();

async function send(page) {
  await page.evaluate("scrollTo(0, 0); window.shared = undefined");
  await page.waitForSelector("[data-action=send-turn]");
  const { y, height } = await page.locator("[data-action=send-turn]").boundingBox();
  assert.ok(y + height <= PHONE.height, "Send is below the fold");
  await press(page, "send-turn");
  return page.evaluate("window.shared");
}

async function open(page, link) {
  await page.goto(link);
  await page.waitForURL(/#\/$/);
}

async function relays(t, count) {
  const started = await Promise.all(Array.from({ length: count }, () => startRelay()));
  t.after(() => Promise.all(started.map((relay) => relay.stop())));
  return started;
}

async function inviteLive(page, addresses) {
  await goTo(page, "#/settings");
  await page.selectOption("[name=speed]", "instant");
  await press(page, "advanced");
  await page.fill("[name=relays]", addresses.map(({ url }) => url).join("\n"));
  await page.locator("[name=relays]").blur();
  await goTo(page, "#/invite");
  await page.fill("[name=name]", "<b>Amal</b>");
  await sees(page, /127\.0\.0\.1.*They see your internet address/);
  await page.click("summary");
  await page.check('[name=size][value="5"]');
  await page.check("[value=tunisian]");
  await press(page, "invite-live");
  await page.waitForSelector("svg.qr");
  return page.inputValue("[name=link]");
}

test("by links: one tap sends a turn, the friend can answer at once, and My games says whose turn it is", async () => {
  const a = await phone("?fbclid=tracked#/invite");
  await a.fill("[name=name]", "Amal");
  await press(a, "invite-links");
  await tap(a, "c4", "e4");
  const first = await send(a);
  assert.ok(first.startsWith(`${site.url}#g=3t`), first);

  const b = await phone("");
  await tap(b, "a1");
  await open(b, `${first}).`);
  await b.waitForSelector("[data-house=e4][data-marks~=last]");
  await b.fill("[name=name]", "Badr");
  await tap(b, "d3", "d5");
  const second = await send(b);
  await paste(a, `[25/12 10:04] Badr: Your turn: ${second.slice(0, 70)}\n${second.slice(70)}`);
  await says(a, "Your turn");
  await goTo(a, "#/games");
  assert.match((await a.textContent(".card")).replace(/[\u2068\u2069]/g, ""), /^You \(Attacker\) – BadrYour turn/);
  await goTo(b, "#/games");
  assert.match((await b.locator(".card").allTextContents()).join("|"), /Waiting: .Amal.*\|You \(Attacker\) – Jerboa/);

  await open(b, first);
  await sees(b, "already answered");
  await press(b, "resign");
  await press(b, "confirm");
  assert.equal(await b.isDisabled("[data-action=rematch]"), true, "a rematch before the result is sent");
  await open(a, await send(b));
  await b.waitForSelector("[data-action=rematch]:enabled");
  await says(a, "The Defender resigned");
  assert.equal(
    await a.evaluate("performance.getEntriesByType('resource').some(({ name }) => /live/.test(name))"),
    false,
  );
});

test("a link plays out the friend's payment; one from somebody else is shown as such", async () => {
  const a = await phone("");
  await paste(a, FORTRESS);
  await press(a, "play-far");
  await press(a, "sacrifice");
  await tap(a, "f7");
  const link = await send(a);
  const replies = [];
  for (const paid of ["d1", "e2"]) {
    const friend = await phone("");
    await open(friend, link);
    await tap(friend, paid, "f1", "e1", "f1");
    replies.push(await send(friend));
  }
  await open(a, replies[0]);
  await a.getByText("Attacker pays d1 and f1.").waitFor({ state: "attached" });
  await a.waitForSelector("[data-house=d1][data-marks~=taken]");
  await a.goto(replies[1]);
  await a.waitForSelector("[data-arrival=taken]");
  await a.getByText("Back to the game").click();
  assert.deepEqual(await stepsOf(a), ["*f7", "*d1,f1", "e1-f1"]);
});

test("Share gives a far game as a plain replay, and leaves Undo", async () => {
  const a = await phone("#/invite");
  await press(a, "invite-links");
  await tap(a, "c4", "e4");
  await press(a, "share");
  const link = await a.inputValue(".page [name=link]");
  await press(a, "send");
  assert.equal(await a.evaluate("window.shared"), link);
  assert.match(new URL(link).hash, /^#g=[12]/);
  await a.goBack();
  await a.locator("[data-control=undo]").click();
  await untilSteps(a, 0);
  const reader = await phone("");
  await reader.goto(link);
  await untilSteps(reader, 2);
  assert.equal(await reader.locator("[data-action=claim], [data-action=send-turn]").count(), 0);
});

test("Undo goes off once a link is made; a claimed seat is asked about", async () => {
  const a = await phone("#/invite", {
    before: "navigator.share = async ({ url }) => { window.shared = url; throw new DOMException('', 'AbortError'); }",
  });
  await press(a, "invite-links");
  await tap(a, "c4", "e4");
  const invitation = await send(a);
  await a.waitForSelector("[data-control=undo][aria-disabled=true]");
  const b = await phone("");
  await open(b, invitation);
  await tap(b, "d3", "d5");
  await open(a, await send(b));
  await tap(a, "a1", "a2");
  const other = await phone("");
  await other.goto(await send(a));
  await press(other, "claim");
  await tap(other, "b1", "b2");
  await a.goto(await send(other));
  await press(a, "accept-move");
  await untilSteps(a, 8);
  await goTo(a, "#/games");
  assert.equal(await a.locator("li.card").count(), 1);
});

test("without a share sheet the link is copied, or else shown", async () => {
  for (const [before, expected] of [
    ["navigator.clipboard.writeText = async () => {}", "The link is copied"],
    ["navigator.clipboard.writeText = () => Promise.reject(new Error()); document.execCommand = () => false", "Link"],
  ]) {
    const page = await phone("#/invite", { before });
    await press(page, "invite-links");
    await tap(page, "c4", "e4");
    await press(page, "send-turn");
    await page
      .locator(".beside")
      .getByText(expected, { exact: expected === "Link" })
      .waitFor();
  }
});

test("an old link's ending can be kept and not played on from; Share leads back to it; a stray fragment opens the site", async () => {
  const page = await openSite("#_=_");
  await playOn(page, "c4,e4");
  await paste(page, "c4,e4 d3,d5 0-1");
  await page.getByText("Share").click();
  await page.getByText("Back to the game").click();
  await says(page, "The Attacker resigned");
  assert.equal(await page.isVisible("[data-action=play-on]"), false);
  await press(page, "keep-game");
  await page.waitForURL(/#\/$/);
  await goTo(page, "#/games");
  assert.match(
    (await page.locator(".card p").allTextContents()).join("|"),
    /^The Defender won[^|]*\|Unfinished · 1 turn[^|]*$/,
  );
});

test("live: two browsers play a whole game through two relays, with one stopped and a reload; then a rematch", async (t) => {
  const both = await relays(t, 2);
  const a = await phone("");
  const link = await inviteLive(a, both);
  const b = await visit(link, { context: await anotherBrowser(t, { viewport: PHONE }) });
  const sockets = [];
  b.on("websocket", (socket) => sockets.push(socket.url()));
  await sees(b, /invites you to play live.*They see your internet address/);
  await b.waitForTimeout(500);
  assert.deepEqual(sockets, [], "a connection was made before the player chose it");
  await press(b, "join-live");
  await sees(b, "is connected");
  await sees(a, "is connected");
  assert.deepEqual(
    [await b.textContent(".player bdi"), await b.locator("main b:not(.player b)").count()],
    ["<b>Amal</b>", 0],
  );
  const watcher = await visit(link);
  await press(watcher, "join-live");
  await sees(watcher, "you are watching");

  const pages = { attacker: a, defender: b };
  const game = Game.fromRecord(await recordOf(a));
  await house(a, "a1").click({ trial: true });
  for (let turn = 0; !game.state().outcome; turn++) {
    if (turn === 5) await both[0].stop();
    if (turn === 9) await b.reload().then(() => house(b, "a1").click({ trial: true }));
    const page = pages[game.state().turn];
    await untilSteps(page, game.stepCount());
    for (const step of game.search({ level: game.state().turn === "attacker" ? 5 : 1, seed: 1 }).steps) {
      await tapQuickly(page, step);
      game.play(step);
    }
  }
  assert.ok(game.turns().length > 12);
  for (const page of [a, b, watcher]) {
    await untilSteps(page, game.stepCount());
    assert.deepEqual(await stateOf(page), game.state());
  }

  await press(a, "rematch");
  await sees(b, "wants a rematch");
  await press(b, "rematch");
  await tap(b, "b3", "a1");
  await untilSteps(a, 2);
  await press(b, "ask-takeback");
  await press(a, "grant");
  await sees(b, "taken back");
  await press(a, "ask-draw");
  await press(b, "grant");
  await says(a, "Both players agreed");
});

test("live: a game that arrives by backup goes on once the friend has accepted the new browser", async (t) => {
  const a = await phone("");
  const link = await inviteLive(a, await relays(t, 1));
  const b = await phone("");
  await b.goto(link);
  await press(b, "join-live");
  await sees(a, "is connected");
  await tap(a, "b3", "a1");
  await untilSteps(b, 2);
  await goTo(b, "#/games");
  const { name, bytes } = await download(b, "export");
  await b.close();

  const other = await phone("#/games");
  await other.setInputFiles("[name=backup]", { name, mimeType: "application/json", buffer: bytes });
  await press(other, "resume");
  await untilSteps(other, 2);
  await press(other, "join-live");
  await tap(other, "c2", "a2");
  await a.goto(await send(other));
  await press(a, "accept-move");
  await untilSteps(a, 4);
  await tap(a, "a3", "a4");
  await untilSteps(other, 6);
});

test("live: with no relay the page says so, and the same game goes on by links", async (t) => {
  const [relay] = await relays(t, 1);
  const a = await phone("");
  const b = await phone("");
  await open(b, await inviteLive(a, [relay]));
  await press(b, "join-live");
  await sees(a, "is connected");
  await relay.stop();
  await sees(a, "No relay can be reached");
  await tap(a, "b3", "a1");
  await open(b, await send(a));
  await says(b, "Your turn");
  assert.deepEqual(await stepsOf(b), ["b3", "a1"]);
});

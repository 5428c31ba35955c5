// Sharing with no server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import {
  download,
  goTo,
  openSite,
  paste,
  playOn,
  positionOf,
  press,
  recordOf,
  says,
  stepsOf,
  tap,
  visit,
} from "../support/chromium.mjs";
import { CHAIN } from "../support/games.mjs";

async function linkFor(page, record) {
  await paste(page, record);
  await page.waitForURL(/#g=/);
  return page.url();
}

test("two people play by sending links, and opening one leaves the game in progress alone", async () => {
  const sender = await openSite();
  await playOn(sender, "c4");
  await tap(sender, "e4");
  await press(sender, "share");
  const link = await sender.inputValue("[name=link]");

  const friend = await openSite();
  await tap(friend, "a1");
  await friend.goto(link);
  await friend.waitForSelector("[data-action=play-on]");
  await goTo(friend, "#/");
  assert.deepEqual(await stepsOf(friend), ["a1"]);
  await friend.goto(link);
  await press(friend, "play-on");
  await says(friend, "Place two dogs");
  await tap(friend, "d3", "d5");
  await press(friend, "share");
  await sender.goto(await friend.inputValue("[name=link]"));
  await says(sender, "Attacker to play");
  assert.deepEqual(await stepsOf(sender), ["c4", "e4", "d3", "d5"]);
  await press(sender, "play-on");
  await says(sender, "Place two dogs");
  await goTo(sender, "#/games");
  assert.match(
    (await sender.locator(".card p").allTextContents()).join("|"),
    /^Unfinished · 2 turns[^|]*\|Unfinished · 1 turn[^|]*$/,
  );
  await goTo(friend, "#/games");
  assert.equal(await friend.locator(".card").count(), 2);
});

test("a link that is cut short is refused", async () => {
  const page = await openSite();
  const { hash } = new URL(await linkFor(page, "c4,e4"));
  for (const end of [2, 3, 8, -1]) {
    await goTo(page, hash.slice(0, end));
    assert.match(await page.textContent("main"), /cut short or altered/);
  }
});

test("names and comments travel in a link and are shown as text", async () => {
  const page = await openSite();
  const markup = "<img src=x onerror=alert(1)>";
  const record = Game.fromRecord(`[Attacker "${markup}"] {before} c4 {${markup}!} 0-1`).record();
  const opened = await visit(await linkFor(page, record));
  await says(opened, "before");
  await press(opened, "last");
  await says(opened, `${markup}!`);
  assert.equal(await recordOf(opened), record);
  assert.equal(await opened.locator(".player bdi").first().textContent(), markup);
  await playOn(page, `[Attacker "${markup}"] c4`);
  await goTo(page, "#/games");
  await page.getByText(markup).waitFor();
  assert.equal((await page.locator("img").count()) + (await opened.locator("img").count()), 0);
});

test("a game is saved as a file with its names, and opens again from UTF-8 or UTF-16", async () => {
  const page = await openSite();
  await playOn(page, "c4,e4 d3");
  await press(page, "share");
  await page.fill("[name=attacker]", "سالم");
  const { name, bytes } = await download(page, "save-file");
  const record = Game.fromRecord('[Attacker "سالم"] c4,e4 d3').record();
  assert.match(name, /^سالم-\d{4}-\d\d-\d\d\.kharbga$/);
  assert.equal(bytes.toString(), record);

  const notepad = Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le");
  const choose = async (buffer) => {
    await goTo(page, "#/open");
    await page.setInputFiles("[name=file]", { name, mimeType: "text/plain", buffer });
  };
  for (const buffer of [bytes, notepad, Buffer.from(notepad).swap16()]) {
    await choose(buffer);
    assert.equal(await recordOf(page), record);
  }
  await choose(Buffer.from('[Attacker "\ufffd"] c4 {\0}'));
  assert.match(await recordOf(page), /"\ufffd".*\{\0\}/s);
  for (const buffer of [Buffer.from('[Attacker "Hédi"] c4', "latin1"), notepad.subarray(2)]) {
    await goTo(page, "#/");
    await choose(buffer);
    await page.getByText("not text in UTF-8").waitFor();
  }
  await choose(Buffer.alloc(5_000_000, " c4"));
  await page.getByText("1 MB at most").waitFor();
});

test("a record, a position or a link can be pasted, and a bare board asks for the side and phase", async () => {
  const page = await openSite();
  const link = await linkFor(page, "c4,e4 1/2-1/2");
  await paste(page, ` ${link}\n`);
  await says(page, "Both players agreed");
  await paste(page, CHAIN);
  assert.equal(await positionOf(page), CHAIN);
  await paste(page, `\u200f${CHAIN.split(" ")[0]}\n`);
  await page.getByText("This is only a board").waitFor();
  await page.selectOption("[name=turn]", "defender");
  await press(page, "open");
  assert.equal(await positionOf(page), CHAIN.replace(" a ", " d "));
});

test("the board is saved as a large picture", async () => {
  const page = await openSite();
  await playOn(page, CHAIN);
  await press(page, "share");
  const { name, bytes } = await download(page, "save-picture");
  assert.deepEqual(
    [name.replace(/\d/g, "0"), bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)],
    ["kharbga-0000-00-00.png", "PNG", 1024, 1024],
  );
  assert.ok(bytes.length > 100_000, "a blank picture would be small");
});

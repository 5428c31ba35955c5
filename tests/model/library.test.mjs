// The library: only an id makes two things the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bodyOf } from "../support/games.mjs";
import { Browser, FRIENDS, model, tap } from "../support/model.mjs";

const { Game, OpenAnalysis, encodeGame, gameFileName } = model;
const canonical = (text) => Game.fromRecord(text).record();
const records = ({ library }) =>
  library
    .list()
    .map(({ record }) => record)
    .sort();

test("a game from a link never takes the place of one that begins with the same steps", () => {
  const own = '[Attacker "Host"] [Defender "Guest"] c4,e4 {Mine} (a1,a2)';
  const cases = [
    [own, "c4,e4 d3,d5 0-1"],
    [own, "c4,e4"],
    ["c4,e4", "c4,e4 d3,d5"],
    ["c4,e4 1-0", "c4,e4 0-1"],
    ["c4,e4 d3,d5 1-0", "c4,e4"],
  ];
  for (const [first, second] of cases) {
    const tab = new Browser().open();
    tab.games.playFrom(Game.fromRecord(first), "human");
    const opened = tab.games.playFrom(Game.fromRecord(second), "human");
    assert.equal(opened.match.game.record(), canonical(second));
    assert.deepEqual(records(tab), [first, second].map(canonical).sort());
  }
});

test("an identical record is not kept twice, and playing on from it leaves the first as it is", () => {
  const browser = new Browser();
  let tab = browser.open();
  tap(tab.games.begin(FRIENDS).table, "c4", "e4");
  tab.games.playFrom(Game.fromRecord("c4,e4"), "human");
  tab = tab.reload();
  assert.deepEqual(browser.lines(), ["1. c4,e4"]);
  tap(tab.games.current().table, "d3");
  assert.deepEqual(browser.lines(), ["1. c4,e4", "1. c4,e4 d3"]);
});

test("each analysis is an entry of its own, from its first change, and is never taken for the current game", () => {
  const browser = new Browser();
  const tab = browser.open();
  const empty = encodeGame(new Game());
  const first = new OpenAnalysis(tab, empty);
  assert.deepEqual(browser.lines(), []);
  tap(first.study.table, "c4", "e4");
  first.study.setNote({ text: "Two houses", shapes: [] });
  first.close();
  tap(new OpenAnalysis(tab, empty).study.table, "a1");
  assert.deepEqual(browser.lines(), ["1. a1", "1. c4,e4 {Two houses}"]);

  const again = new OpenAnalysis(tab, empty, first.key);
  again.study.book.show(2);
  tap(again.study.table, "d3");
  assert.deepEqual(browser.lines(), ["1. a1", "1. c4,e4 {Two houses} d3"]);
  assert.equal(browser.open().games.current().match.now.count, 0);
});

test("an analysis that is open in two tabs follows the other, and keeps what both wrote at once", () => {
  const browser = new Browser();
  const code = encodeGame(Game.fromRecord("c4,e4"));
  const write = ({ study }, text) => study.setNote({ text, shapes: [] });
  const first = new OpenAnalysis(browser.open(), code);
  write(first, "One");
  const second = new OpenAnalysis(browser.open(), code, first.key);
  write(second, "Two");
  browser.notify();
  assert.equal(bodyOf(first.study.book.match.game.record()), "1. c4,e4 {Two}");
  write(first, "Three");
  write(second, "Four");
  browser.notify();
  browser.notify();
  assert.deepEqual(browser.lines("kharbga:"), ["1. c4,e4 {Four}", "1. c4,e4 {Three}"]);
});

test("names are saved in the game that they were typed for, current or not", () => {
  const tab = new Browser().open();
  const { key } = tab.games.playFrom(Game.fromRecord("c4,e4 1-0"), "human");
  const { updated } = tab.library.entry(key);
  const current = tab.games.playFrom(Game.fromRecord("c4,e4"), "human");
  tab.games.rename(key, "attacker", "Host");
  tab.games.rename(current.key, "defender", "Guest");
  assert.deepEqual(records(tab), ['[Attacker "Host"] c4,e4 1-0', '[Defender "Guest"] c4,e4'].map(canonical).sort());
  assert.equal(tab.library.entry(key).updated, updated);
});

test("a file is named for its players and its date, in letters and digits", () => {
  const time = new Date(2026, 0, 5, 23, 30).getTime();
  const cases = [
    [{}, {}, "kharbga-2026-01-05"],
    [{ Attacker: "المضيف", Defender: "../Café <1>" }, {}, "المضيف-Café-1-2026-01-05"],
    [
      { Defender: "Guest", Date: "1998.07.12" },
      { attacker: "Computer 1.5", defender: "You" },
      "Computer-1-5-Guest-1998-07-12",
    ],
  ];
  for (const [tags, standIns, name] of cases) assert.equal(gameFileName(tags, time, standIns), name);
});

/** The current game has been resigned, and the resignation undone. */
function reopened() {
  const browser = new Browser();
  const tab = browser.open();
  const { table, key } = tab.games.begin(FRIENDS);
  tap(table, "c4", "e4");
  table.resign();
  table.undo();
  return { browser, tab, table, key };
}

test("a finished game that was undone and redone is named in place, and stays deleted", () => {
  const { browser, tab, table, key } = reopened();
  table.redo();
  for (const name of ["H", "Host"]) tab.games.rename(tab.games.current().key, "attacker", name);
  assert.deepEqual(records(tab), [canonical('[Attacker "Host"] c4,e4 1-0')]);
  tab.games.delete(key);
  const { match } = tab.reload().games.current();
  assert.deepEqual([browser.lines(), match.now.count], [[], 0]);
});

test("practice that ends as the game did makes no copy, after a reload too", () => {
  const { browser, tab } = reopened();
  tab.reload().games.current().table.resign();
  assert.deepEqual(browser.lines(), ["1. c4,e4 1-0"]);
});

test("a game is saved once the entry that had the same record is gone", () => {
  const { browser, tab, table, key } = reopened();
  tab.games.delete(key);
  table.redo();
  assert.deepEqual(browser.lines(), ["1. c4,e4 1-0"]);
});

// Several tabs on one storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, FRIENDS, stepsOf, tap, until } from "../support/model.mjs";

function twoTabs(players = FRIENDS) {
  const browser = new Browser();
  const first = browser.open();
  tap(first.games.begin(players).table, "c4");
  return { browser, first, second: browser.open() };
}

test("Continue takes the latest state, however old the list is", () => {
  const { browser, first, second } = twoTabs();
  const [listed] = second.library.list();
  tap(first.games.current().table, "e4", "a1");
  tap(second.games.resume(listed.key).table, "g7");
  assert.deepEqual(browser.lines(), ["1. c4,e4 a1,g7"]);
  browser.notify();
  assert.deepEqual(stepsOf(first.games.current()), ["c4", "e4", "a1", "g7"]);
});

test("tabs follow steps, undoing and resigning, and write nothing back", () => {
  const { browser, first, second } = twoTabs();
  const [here, there] = [first.games.current(), second.games.current()];
  for (const act of [() => tap(here.table, "e4", "a1"), () => here.table.undo(), () => here.table.resign()]) {
    act();
    const stored = { ...browser.storage };
    browser.notify();
    assert.deepEqual([there.match.game.record(), { ...browser.storage }], [here.match.game.record(), stored]);
  }
});

test("a tab that missed a change plays on, and both lines are kept", () => {
  const { browser, first, second } = twoTabs();
  const [here, there] = [first.games.current(), second.games.current()];
  tap(here.table, "e4", "a1");
  tap(there.table, "g7");
  browser.notify();
  browser.notify();
  assert.deepEqual([browser.lines("kharbga:"), stepsOf(here)], [["1. c4,e4 a1", "1. c4,g7"], stepsOf(there)]);
});

test("two writes that cross, so that neither tab saw the other's, keep both lines", () => {
  const { browser, first, second } = twoTabs();
  const [here, there] = [first.games.current(), second.games.current()];
  const before = browser.storage[here.key];
  tap(here.table, "e4");
  browser.storage[here.key] = before;
  tap(there.table, "g7");
  browser.notify();
  browser.notify();
  assert.deepEqual(browser.lines("kharbga:"), ["1. c4,e4", "1. c4,g7"]);
});

test("a tab that catches up between another's two writes loses no line", () => {
  const { browser, first, second } = twoTabs();
  const there = second.games.current();
  tap(first.games.current().table, "e4", "a1");
  browser.race(first, () => tap(there.table, "g7"));
  browser.notify();
  browser.notify();
  assert.deepEqual([browser.lines("kharbga:"), first.library.unreadable()], [["1. c4,e4 a1", "1. c4,g7"], []]);
});

test("of spare copies one stays, unlisted, until its game moves on or is deleted", () => {
  const endings = [
    [(games) => tap(games.current().table, "e4"), ["1. c4,e4"]],
    [(games) => games.delete(games.current().key), []],
  ];
  for (const [act, left] of endings) {
    const { browser, first } = twoTabs();
    const { key } = first.games.current();
    for (const time of [1, 2, 3]) browser.storage[`${key.replace(":", ":aside:")}:${time}`] = browser.storage[key];
    browser.notify();
    assert.deepEqual([browser.lines("kharbga:aside:"), first.library.unreadable()], [["1. c4"], []]);
    act(first.games);
    browser.notify();
    assert.deepEqual(browser.lines("kharbga:"), left);
  }
});

test("a game taken back to its start leaves its key, and the other tab is told", () => {
  const { browser, first, second } = twoTabs();
  const there = second.games.current();
  first.games.current().table.undo();
  browser.notify();
  assert.deepEqual([first.games.active.removed, second.games.active.removed], [false, true]);
  const here = first.reload().games.current();
  tap(here.table, "g7");
  browser.notify();
  browser.notify();
  assert.deepEqual([stepsOf(here), stepsOf(there), browser.lines("kharbga:")], [["g7"], ["c4"], ["1. g7"]]);
});

test("a tab is told that its game was deleted, until the game is brought back or kept", () => {
  for (const keep of [true, false]) {
    const { browser, first, second } = twoTabs();
    const here = first.games.current();
    second.games.delete(here.key);
    browser.notify();
    assert.equal(first.games.active.removed, true);
    if (keep) here.save();
    else second.library.undelete(here.key);
    browser.notify();
    assert.deepEqual([first.games.active.removed, browser.lines("kharbga:")], [false, ["1. c4"]]);
  }
});

test("only the tab that was played in answers for the computer", async () => {
  const { browser, first, second } = twoTabs({ opponent: "computer", side: "attacker", level: 1 });
  const [here, there] = [first.games.current(), second.games.current()];
  here.match.changes.on(() => browser.notify());
  tap(here.table, "e4");
  await until(() => here.table.playable && there.table.playable);
  assert.deepEqual([stepsOf(there), browser.lines("kharbga:").length], [stepsOf(here), 1]);
  there.leave();
});

test("each tab comes back to its own game after a reload", () => {
  const { first, second } = twoTabs();
  tap(second.games.begin(FRIENDS).table, "a1");
  assert.deepEqual(
    [stepsOf(first.reload().games.current()), stepsOf(second.reload().games.current())],
    [["c4"], ["a1"]],
  );
});

test("a game deleted in one tab is saved again by the tab that plays on", () => {
  const { browser, first, second } = twoTabs();
  second.games.delete(first.games.current().key);
  browser.notify();
  assert.deepEqual(browser.lines(), []);
  tap(first.games.current().table, "e4");
  assert.deepEqual(browser.lines(), ["1. c4,e4"]);
});

test("an element in three tabs that diverge again and again drops no line", () => {
  const browser = new Browser();
  tap(browser.embed("post"), "c4");
  const tabs = [1, 2, 3].map(() => browser.embed("post"));
  for (const rank of [1, 2]) for (const [index, tab] of tabs.entries()) tap(tab, `${"abc"[index]}${rank}`);
  for (const line of ["1. c4,a1 a2", "1. c4,b1 b2", "1. c4,c1 c2"])
    assert.ok(browser.lines("post").includes(line), line);
  browser.notify();
  browser.notify();
  assert.equal(new Set(tabs.map((tab) => stepsOf(tab).join())).size, 1);
});

test("an element keeps, and never follows, a game that began from another source", () => {
  const browser = new Browser();
  tap(browser.embed("post", "old"), "c4");
  const edited = browser.embed("post", "new");
  browser.notify();
  tap(edited, "a1");
  assert.deepEqual(browser.lines("post"), ["1. a1", "1. c4"]);
});

test("a tab that missed a resignation or a name does not write over it", () => {
  const cases = [
    [({ games }) => games.current().table.resign(), /"resigned"/],
    [({ games }) => games.rename(games.current().key, "attacker", "Host"), /"Host"/],
  ];
  for (const [act, kept] of cases) {
    const { browser, first, second } = twoTabs();
    const there = second.games.current();
    act(first);
    tap(there.table, "e4");
    browser.notify();
    const records = first.library.list().map(({ record }) => record);
    assert.match(records.join(), kept);
    assert.ok(browser.lines().includes("1. c4,e4"));
  }
});

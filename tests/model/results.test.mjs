// Results, the match score and the level that adapts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAIN, LAST_DOG } from "../support/games.mjs";
import { Browser, FRIENDS, model, tap } from "../support/model.mjs";

const { Game, adaptedLevel, tally } = model;
const versus = (level) => ({ opponent: "computer", side: "attacker", level });

function finish({ table }, won) {
  if (won) tap(table, "g4", "f4");
  else {
    tap(table, "d4", "d5");
    table.resign();
  }
}

test("the default opponent starts at the bottom and follows the results; fixed levels and friends move nothing", () => {
  const tab = new Browser().open();
  const { details } = tab.games.current();
  const levels = [false, true, true, true, false, true].map((won) => {
    const current = tab.games.begin(details, LAST_DOG);
    finish(current, won);
    return current.details.level;
  });
  assert.deepEqual([details.level, levels], [1, [1, 1, 2, 3, 4, 3.5]]);
  for (const players of [versus(2), FRIENDS]) finish(tab.games.begin(players, LAST_DOG), false);
  finish(tab.games.playFrom(new Game({ position: LAST_DOG }), "computer"), true);
  const results = tab.results.get();
  assert.deepEqual([adaptedLevel(results), Object.keys(results.games).length], [4, 7]);
  assert.deepEqual(tally(results, "hedgehog", "attacker"), { won: 1, drawn: 0, lost: 1 });
  assert.deepEqual(tally(results, "hedgehog", "defender"), { won: 0, drawn: 0, lost: 0 });
});

const counted = (tab) => Object.values(tab.results.get().games).map(({ points }) => points);

test("a win stands, whatever is played, resigned and undone from an earlier turn of it", () => {
  const browser = new Browser();
  let tab = browser.open();
  const won = tab.games.begin({ ...versus(1), adaptive: true }, "s6/7/7/3Ss1S/7/7/7 a move 0");
  for (const step of ["g4xf4", "a7-b7", "d4-d5", "b7-a7", "d5-d6", "a7-b7"]) won.match.play(step);
  won.match.change("resign", (game) => game.resign("defender"));
  const [key, record] = [won.key, won.match.game.record()];
  const acts = [
    ({ table }) => table.show(2) ?? table.branch(),
    ({ table }) => table.resign(),
    ({ table }) => table.undo(),
  ];
  for (const act of acts) {
    act(tab.games.current());
    tab = tab.reload();
    const { score, isPractice } = tab.games.current();
    assert.deepEqual([counted(tab), adaptedLevel(tab.results.get()), score, isPractice], [[1], 3, [1, 0], true]);
    assert.equal(tab.library.entry(key).record, record);
  }
  assert.equal(browser.lines().length, 2);
  assert.deepEqual(tab.games.rematch(() => undefined).score, [1, 0]);
  tab.games.current().leave();
});

test("a loss stands through Undo and a win in practice, and Redo leaves one entry", () => {
  for (const players of [versus(1), FRIENDS]) {
    const browser = new Browser();
    const tab = browser.open();
    const game = tab.games.begin(players, LAST_DOG);
    game.match.play("d4-d5");
    game.match.change("resign", (played) => played.resign("attacker"));
    game.table.undo();
    assert.deepEqual(
      [game.score, browser.lines()],
      [
        [0, 1],
        ["1. d4-d5", "1. d4-d5 0-1"],
      ],
    );
    game.table.redo();
    assert.deepEqual([game.score, browser.lines()], [[0, 1], ["1. d4-d5 0-1"]]);
    while (game.table.undo());
    finish(game, true);
    assert.deepEqual(
      [game.score, browser.lines()],
      [
        [0, 1],
        ["1. d4-d5 0-1", "1. g4xf4"],
      ],
    );
    assert.deepEqual(counted(tab), players === FRIENDS ? [] : [0]);
  }
});

test("of two lines of one unfinished game, the first to end gives the result", () => {
  const tab = new Browser().open();
  const game = tab.games.begin(versus(1), LAST_DOG);
  game.match.play("d4-d5");
  const left = game.key;
  game.table.show(0);
  game.table.branch();
  finish(game, true);
  const other = tab.games.resume(left);
  other.table.resign();
  assert.deepEqual([counted(tab), other.score, other.isPractice], [[1], [1, 0], true]);
});

test("the match score and My results agree: on a resignation before the first step, and on a game played on from a link", () => {
  const tab = new Browser().open();
  const resigned = tab.games.begin(versus(1), LAST_DOG);
  resigned.table.resign();
  assert.deepEqual([resigned.score, counted(tab), tab.library.list().length], [[0, 1], [0], 1]);
  const given = tab.games.playFrom(new Game({ position: LAST_DOG }), "computer");
  finish(given, true);
  assert.deepEqual([given.score, counted(tab)], [[0, 0], [0]]);
});

function settledAtLevelOne() {
  const tab = new Browser().open();
  const lost = (ended) => ({ level: 1, side: "attacker", points: 0, adaptive: true, ended });
  tab.results.update({ games: { ...[1, 2, 3, 4].map(lost) } });
  return tab;
}

test("until the level is found it moves after every game, from a higher start for a player who knows the game", () => {
  const tab = new Browser().open();
  tab.settings.update({ knowsGame: true });
  const first = tab.games.begin({ ...versus(1), adaptive: true }, LAST_DOG);
  finish(first, true);
  const second = tab.games.rematch(() => undefined);
  assert.deepEqual([first.details.level, second.details.level, second.score], [2, 4, [1, 0]]);
  second.leave();
});

test("of two browsers' endings of one game the first stands, whichever is imported into which", () => {
  const [early, late] = [
    [1, 1],
    [0, 2],
  ].map(([points, ended]) => {
    const tab = new Browser().open();
    tab.results.update({ games: { game: { level: 1, points, ended } } });
    return [tab, tab.exportBackup()];
  });
  early[0].importBackup(late[1]);
  late[0].importBackup(early[1]);
  assert.deepEqual([counted(early[0]), counted(late[0])], [[1], [1]]);
});

test("a quick start in a match's second game keeps the score, the side and the level", () => {
  const tab = settledAtLevelOne();
  finish(tab.games.begin({ ...versus(1), adaptive: true }, LAST_DOG), true);
  tab.games.rematch(() => undefined);
  const { score, details, match } = tab.games.quickStart(() => CHAIN);
  assert.deepEqual([score, details.side, details.level, match.now.position], [[1, 0], "defender", 1, CHAIN]);
  match.park();
});

test("a rematch swaps sides at the same level and placement, under the stall settings as they are now", () => {
  const tab = settledAtLevelOne();
  const first = tab.games.begin({ ...versus(1), adaptive: true }, LAST_DOG);
  finish(first, true);
  assert.deepEqual(first.score, [1, 0]);
  tab.settings.update({ stallLimit: 100 });
  const second = tab.games.rematch(() => CHAIN);
  const { position, state } = second.match.now;
  assert.deepEqual(
    [second.details.side, second.details.level, position, state.rules.stallLimit],
    ["defender", 1, LAST_DOG, 100],
  );
  second.match.play("d4-d5");
  second.table.match.change("resign", (game) => game.resign("attacker"));
  const third = tab.games.rematch(() => CHAIN);
  assert.deepEqual([third.details.level, third.match.now.position, third.score], [2, CHAIN, [2, 0]]);
});

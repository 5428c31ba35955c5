import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import { BLOCKADE, CHAIN, gameFrom, projectFile } from "../support/games.mjs";

test("the end of a history is the end of the whole list", () => {
  const games = [
    Game.fromRecord(projectFile("tests/data/released/format-1.kharbga")),
    gameFrom("5S1/3Sss1/7/3S1S1/7/7/s6 a move:f4 0", ["f4xf5", "f5xf6", "a1-a2"]),
    gameFrom(CHAIN, ["g4xf4", "f4xf5"]),
  ];
  for (const game of games) {
    const [steps, turns] = [game.history(), game.turns()];
    assert.equal(game.stepCount(), steps.length);
    for (let from = 0; from <= steps.length + 1; from++) {
      assert.deepEqual(game.history(from), steps.slice(from));
      assert.deepEqual(
        game.turns(from),
        turns.filter(({ end }) => end > from),
      );
    }
  }
});

test("reading the end of the longest game costs far less than reading all of it", () => {
  const defaults = { position: "6s/7/7/7/7/7/S6 a move", rules: { stallLimit: 0 } };
  const game = Game.fromRecord("a1-a2 g7-g6 a2-a1 g6-g7 ".repeat(5000), defaults);
  const fastest = (read) => {
    const times = Array.from({ length: 5 }, () => {
      const started = performance.now();
      read();
      return performance.now() - started;
    });
    return Math.min(...times);
  };
  const end = fastest(() => [game.stepCount(), game.history(19_999), game.turns(19_999), game.comment(20_000)]);
  assert.ok(50 * end < fastest(() => game.turns()));
});

test("comments are found by the number of steps before them", () => {
  const game = Game.fromRecord("{start} c4 e4 {one} {two} d3 {}");
  assert.deepEqual(
    [0, 1, 2, 3, 4].map((count) => game.comment(count)),
    ["start", null, "one\ntwo", "", null],
  );
});

test("at() goes back and drops what was declared; withRules() keeps it", () => {
  const game = Game.fromRecord('[A "b"][StallResult "draw"] c4 {note} e4 1-0');
  assert.equal(game.at(1).record(), Game.fromRecord('[A "b"][StallResult "draw"] c4 {note}').record());
  assert.equal(game.at(2).state().outcome, null);
  assert.throws(() => game.at(3), { code: "invalid-argument" });
  const expected = game.record().replace("[StallResult", '[StallLimit "30"]\n[StallResult');
  assert.equal(game.withRules({ stallLimit: 30 }).record(), expected);
});

test("a count, an enclosure and a warning are plain data", () => {
  const game = gameFrom("6s/7/7/7/7/7/S1S4 a move 11");
  assert.throws(() => game.countDogs(), { code: "count-refused" });
  assert.deepEqual([game.canCount(), game.play("a1-a2").kind, game.canCount()], [false, "move", true]);
  game.countDogs();
  assert.deepEqual([game.state().outcome, game.enclosure()], [{ winner: "attacker", reason: "counted" }, null]);

  assert.deepEqual(gameFrom(BLOCKADE, ["g4xf4"]).enclosure(), { dogs: ["a1"], walls: ["a2", "b1"], forbidden: [] });
  const { danger, safe, certain } = Game.fromRecord("a1,a2 d3,d5 a3").openingWarning();
  assert.deepEqual([danger, safe, certain], ["no-entry", ["c4", "e4"], true]);
});

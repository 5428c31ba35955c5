import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import { gameFrom, projectFile } from "../support/games.mjs";

const data = (name) => JSON.parse(projectFile(`www/app/${name}.json`));
const [large, small] = [data("puzzles"), data("puzzles-5x5")];
const puzzles = [...large, ...small];
const RULE_SETS = ["kharbga", "seega", "tunisian"].flatMap((variant) => [`${variant} 5x5`, `${variant} 7x7`]);

const kindsIn = (list, name) => [...new Set(list.flatMap((puzzle) => puzzle[name]))].sort();
const leadOf = (side, { dogs }) => (dogs.attacker.length - dogs.defender.length) * (side === "attacker" ? 1 : -1);

/** The least of a position's eight images, with the side to act. */
function canonical(position) {
  const [board, side] = position.split(" ");
  let rows = board.replace(/\d/g, (gap) => ".".repeat(gap)).split("/");
  const images = [0, 1, 2, 3].flatMap(() => {
    rows = rows.map((_, column) =>
      rows
        .map((row) => row[column])
        .reverse()
        .join(""),
    );
    return [rows.join(), rows.toReversed().join()];
  });
  return side + images.sort()[0];
}

/** Plays each way of finishing the turn in `game`, yields its steps, and takes them back. */
function* eachTurn(game, before = []) {
  for (const { notation } of game.legalMoves()) {
    game.play(notation);
    try {
      if (game.state().chain) yield* eachTurn(game, [...before, notation]);
      else yield [...before, notation];
    } finally {
      game.undo();
    }
  }
}

/** Whether the solver has met `goal` by the turn just played, or can within `turns` more against any replies. */
function meets(game, goal, turns, justPlayed) {
  const state = game.state();
  if (state.outcome) return state.outcome.winner === goal.solver;
  const paying = state.phase === "pay";
  if (justPlayed && leadOf(goal.solver, state) + (paying ? 2 : 0) >= goal.lead) return true;
  if (turns === 0) return false;
  const own = state.turn === goal.solver;
  const counts = own && !paying;
  for (const _ of eachTurn(game)) if (meets(game, goal, turns - Number(counts), counts) === own) return own;
  return !own;
}

test("there are a hundred puzzles, in every grade and theme", () => {
  assert.ok(large.length >= 100);
  assert.deepEqual(kindsIn(large, "grade"), ["easy", "hard", "medium"]);
  assert.deepEqual(kindsIn(large, "themes"), ["blockade", "long-chain", "quiet-trap", "sacrifice", "shutting-in"]);
});

test("there are thirty puzzles for the small board, in every grade and several themes", () => {
  assert.ok(small.length >= 30);
  assert.deepEqual(kindsIn(small, "grade"), kindsIn(large, "grade"));
  const themes = kindsIn(small, "themes");
  assert.ok(themes.length >= 3 && themes.every((theme) => kindsIn(large, "themes").includes(theme)));
  for (const { position } of small) assert.equal(gameFrom(position).state().rules.size, 5, position);
});

test("on the small board, no turn but the solution's meets a puzzle's goal", () => {
  for (const { position, solution, gain } of small) {
    const start = gameFrom(position).state();
    const goal = { solver: start.turn, lead: gain > 0 ? leadOf(start.turn, start) + gain : Number.POSITIVE_INFINITY };
    const moments = solution.map((_, steps) => gameFrom(position, solution.slice(0, steps)));
    const choices = moments.filter((game) => game.state().turn === goal.solver && !game.state().chain);
    assert.ok(choices.length > 0);
    choices.forEach((game, turn) => {
      const rest = solution.slice(game.history().length);
      for (const steps of eachTurn(game)) {
        if (steps.every((step, index) => step === rest[index])) continue;
        assert.ok(!meets(game, goal, choices.length - turn - 1, true), `${position}: ${steps}`);
      }
    });
  }
});

test("every solution is legal, ends a turn, and wins what it says by its last step", () => {
  for (const { position, solution, gain } of puzzles) {
    const start = gameFrom(position).state();
    const end = gameFrom(position, solution).state();
    assert.deepEqual(
      gameFrom(position, solution)
        .history()
        .map((step) => step.notation),
      solution,
    );
    assert.ok(!end.chain && end.phase !== "pay", position);
    if (gain === 0) assert.equal(end.outcome.winner, start.turn, position);
    else assert.ok(gain > 0 && leadOf(start.turn, end) - leadOf(start.turn, start) === gain, position);
  }
});

test("no two puzzles are the same under a symmetry", () => {
  assert.equal(canonical("S6/7/7/7/7/7/1s5 a"), canonical("6S/s6/7/7/7/7/7 a"));
  assert.equal(new Set(puzzles.map(({ position }) => canonical(position))).size, puzzles.length);
});

test("every rule set has ready-made placements that differ, are full, and have a choice of openings", () => {
  const openings = data("openings");
  assert.deepEqual(Object.keys(openings).sort(), RULE_SETS);
  for (const [ruleSet, boards] of Object.entries(openings)) {
    const [variant, size] = ruleSet.split(/[ x]/);
    assert.ok(new Set(boards.map(canonical)).size >= (ruleSet === "kharbga 7x7" ? 20 : 10), ruleSet);
    for (const position of boards) {
      const game = new Game({ position, rules: { variant, size: Number(size) } });
      const { phase, turn, outcome, dogs } = game.state();
      assert.deepEqual([phase, turn, outcome], [variant === "kharbga" ? "open" : "move", "attacker", null], position);
      assert.equal(dogs.attacker.length + dogs.defender.length, size * size - 1, position);
      assert.ok(!position.includes(" ") && [...eachTurn(game)].length > 1, position);
    }
  }
});

test("every rule set has its own rising curves of winning chances", () => {
  const chances = data("chances");
  assert.deepEqual(Object.keys(chances).sort(), RULE_SETS);
  assert.equal(new Set(Object.values(chances).map((curves) => JSON.stringify(curves))).size, RULE_SETS.length);
  for (const { placement, battle } of Object.values(chances)) {
    for (const { scale, bias } of [placement, battle]) assert.ok(scale > 0 && Number.isFinite(bias));
  }
});

test("the recommendations name rule sets, and the short game is on the small board", () => {
  const { short, fair, easier } = data("rule-sets");
  assert.ok(RULE_SETS.includes(short) && short.endsWith("5x5") && RULE_SETS.includes(fair));
  assert.deepEqual(Object.keys(easier).sort(), RULE_SETS);
  for (const side of Object.values(easier)) assert.ok(["attacker", "defender", null].includes(side));
});

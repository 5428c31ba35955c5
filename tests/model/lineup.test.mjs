// Each dog keeps its number, and so its look, from the pile to the heap.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ANNOTATED, CHAIN, FORTRESS, NAMED_RULES, selfPlay } from "../support/games.mjs";
import { importSource } from "../support/import-source.mjs";
import { model, sceneOf, tableOf } from "../support/model.mjs";

const { lineupAfter } = await importSource('export * from "./www/board/lineup.ts";');
const lineupOf = (table) => sceneOf(table).lineup;
const SIDES = ["attacker", "defender"];

test("a dog goes from the top of the pile to its house", () => {
  const table = tableOf();
  table.match.play("c4");
  const { board, hand, lost } = lineupOf(table);
  assert.deepEqual([[...board], hand.attacker.length, hand.defender.length], [[["c4", 23]], 23, 24]);
  assert.deepEqual(lost, { attacker: [], defender: [] });
});

test("a dog keeps its number as it moves and is taken, and Undo gives it back", () => {
  const table = tableOf(CHAIN);
  const before = lineupOf(table);
  assert.deepEqual([before.lost.attacker.length, before.lost.defender.length], [20, 20]);
  for (const step of ["g4xf4", "f4xf5"]) table.match.play(step);
  const { board, lost } = lineupOf(table);
  assert.equal(board.get("f5"), before.board.get("g4"));
  assert.deepEqual(lost.defender.slice(20, 21), [before.board.get("e4")]);
  table.undo();
  assert.deepEqual(lineupOf(table), before);
});

test("a sacrificed dog and the two that are paid go to the heaps", () => {
  const table = tableOf(FORTRESS);
  const before = lineupOf(table);
  const play = (kind) => table.match.play(table.match.now.legal.find((step) => step.kind === kind).notation);
  const [given, paid] = [play("sacrifice"), play("pay")];
  assert.deepEqual(lineupOf(table).lost, {
    attacker: [...before.lost.attacker, ...paid.houses.map((house) => before.board.get(house))],
    defender: [...before.lost.defender, before.board.get(given.house)],
  });
});

test("at every step of whole games each dog is in one place, the same when looking back as in play", () => {
  for (const rules of NAMED_RULES) {
    const game = selfPlay(1, { level: 1, rules });
    const table = tableOf(game.record());
    const all = Array.from({ length: rules.size === 7 ? 24 : 12 }, (_, dog) => dog);
    table.show(0);
    let played = lineupOf(table);
    for (const [index, step] of game.history().entries()) {
      played = lineupAfter(played, [step]);
      table.show(index + 1);
      const { dogs, toPlace } = table.cursor.shown.state;
      assert.deepEqual(lineupOf(table), played);
      for (const side of SIDES) {
        const found = [...played.hand[side], ...played.lost[side], ...dogs[side].map((at) => played.board.get(at))];
        assert.deepEqual(
          [found.sort((first, second) => first - second), played.hand[side].length],
          [all, toPlace[side]],
        );
      }
    }
  }
});

test("a side line has the dogs of the way to it", () => {
  const table = tableOf(ANNOTATED);
  table.show(2, [[2, 0]]);
  assert.deepEqual(Object.fromEntries(lineupOf(table).board), { c4: 23, e4: 22, d3: 23, b4: 22 });
});

test("an earlier step that is shown again has the lineup of its own moment", () => {
  const table = tableOf("1. c4,e4 d3,d5");
  const hands = [];
  table.transitions.on(({ before }) => hands.push(model.buildScene(table, before, {}, {}).lineup.hand.defender.length));
  table.replay(2);
  assert.deepEqual(hands, [24, 23]);
});

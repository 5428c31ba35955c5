// An exercise that is judged by its author's record.
import assert from "node:assert/strict";
import { test } from "node:test";
import { model, statusOf, stepsOf, tap, until } from "../support/model.mjs";

const { Exercise, Game } = model;
const RECORD = `c4,e4 {Find the pair. [%csl Gd3]} d3,d5 {Good.} (a1,a2? {Far away.} b1,b2 {See? [%csl Rb1]} (g1,g2))
  (a6,a7 (b6,b7 {Inside.})) b5,f3 {And now?} c6,e2 {Done.} g7,g6`;

async function attempt(exercise, ...houses) {
  tap(exercise.table, ...houses);
  await until(() => exercise.over || exercise.table.playable);
  return [exercise.verdict, exercise.note.text, stepsOf(exercise.table).slice(2).join(" ")];
}

test("the main line is found turn by turn, a pair in either order, with the replies played", async () => {
  const exercise = new Exercise({ book: Game.fromRecord(RECORD), start: 2 });
  let solved = 0;
  exercise.solved.on(() => solved++);
  assert.deepEqual(
    [statusOf(exercise.table).headline, exercise.note.shapes.length],
    ["Defender to play: find the best turn", 1],
  );
  assert.deepEqual(await attempt(exercise, "d5"), ["onward", "Find the pair.", "d5"]);
  assert.equal(exercise.nextStep.notation, "d3");
  assert.deepEqual(await attempt(exercise, "d3"), ["onward", "Good.\nAnd now?", "d5 d3 b5 f3"]);
  assert.deepEqual(await attempt(exercise, "c6", "e2"), ["solved", "Done.", "d5 d3 b5 f3 c6 e2 g7 g6"]);
  assert.deepEqual([solved, (await attempt(exercise, "a1"))[0]], [1, "solved"]);
});

test("a wrong try gets its side line's answer, or none, and a tap starts again", async () => {
  const exercise = new Exercise({ book: Game.fromRecord(RECORD), start: 2 });
  for (const [houses, text, steps, rings] of [
    [["a2", "a1"], "Far away.\nSee?", "a2 a1 b1 b2", ["b1"]],
    [["b6", "b7"], "Inside.", "b6 b7", []],
    [["d3", "a1"], "", "d3 a1", []],
  ]) {
    assert.deepEqual(await attempt(exercise, ...houses), ["wrong", text, steps]);
    assert.deepEqual(
      exercise.note.shapes.map(({ from }) => from),
      rings,
    );
    assert.deepEqual(await attempt(exercise, "g7"), ["onward", "Find the pair.", ""]);
  }
});

test("starting again drops a verdict that is on its way, and being shown is not solving", async () => {
  const exercise = new Exercise({ book: Game.fromRecord(RECORD), start: 2 });
  exercise.solved.on(() => assert.fail("solved"));
  tap(exercise.table, "a1", "a2");
  exercise.restart();
  await new Promise(setImmediate);
  assert.deepEqual([exercise.verdict, stepsOf(exercise.table).length], ["onward", 2]);
  exercise.show();
  await until(() => exercise.verdict === "shown");
  assert.equal(stepsOf(exercise.table).length, 10);
});

// Lessons and puzzles, as matches against a script.
import assert from "node:assert/strict";
import { test } from "node:test";
import { projectFile } from "../support/games.mjs";
import { model, stepsOf, tap, tapStep, until } from "../support/model.mjs";

const { Exercise, LESSONS } = model;

/** For each lesson, a wrong try and then a right one; where the lesson allows, not the one that it shows. */
const TRIES = {
  placing: [null, "a1 g7"],
  stepping: ["c4-c5", "c4-c3"],
  capturing: ["g4-g5", "g4xf4"],
  diagonals: ["g4-f4", "g4xg5"],
  between: ["d3-d2", "d3-d4"],
  several: ["d3-c3", "d3xd4"],
  chains: ["g4-g5", "g4xf4 f4xf5 f5xf6"],
  fortress: ["d7-c7", "*f7"],
  paying: [null, "*a3,b2"],
  shutting: ["c1-c2", "c1-b1"],
  blockade: ["d4-d5", "g4xf4 d4-d5 a2-a3"],
  planning: ["b4 a4", "d5 b4"],
  smallBoard: ["c2-b2", "c2xc3"],
  firstDog: [null, "d5 a1"],
  stopping: ["g4xf4 f4xf5", "g4xf4 stop"],
  noSacrifice: ["e6-e5", "f7-e7"],
  shutInLoses: ["c1-c2", "c1-b1"],
  defenderFirst: [null, "a1 e5"],
  safeCentre: ["e3-d3", "b3xa3"],
  reopening: [null, "a2-a3"],
  noChains: ["g4xf4", "a1xb1"],
};

async function attempt(exercise, steps) {
  exercise.restart();
  for (const step of steps) {
    await until(() => exercise.table.playable);
    tapStep(exercise.table, step);
  }
  await until(() => exercise.verdict !== "onward");
  return exercise.verdict;
}

test("every lesson answers a wrong try, can be shown, and can be finished", async () => {
  assert.deepEqual(Object.keys(TRIES), Object.keys(LESSONS));
  for (const [name, [wrong, right]] of Object.entries(TRIES)) {
    const exercise = new Exercise(model.booked(LESSONS[name]));
    if (wrong) assert.equal(await attempt(exercise, wrong.split(" ")), "wrong", name);
    exercise.show();
    await until(() => exercise.verdict === "shown");
    assert.deepEqual(stepsOf(exercise.table), LESSONS[name].solution);
    assert.equal(await attempt(exercise, right.split(" ")), "solved", name);
  }
});

test("after a wrong try the script plays no step, and a tap starts again", async () => {
  const exercise = new Exercise(model.booked(LESSONS.fortress));
  await attempt(exercise, ["d7-c7"]);
  await new Promise(setImmediate);
  assert.deepEqual(stepsOf(exercise.table), ["d7-c7"]);
  tap(exercise.table, "c4");
  assert.deepEqual([exercise.verdict, stepsOf(exercise.table)], ["onward", []]);
});

test("every puzzle can be solved by taps, with the replies played for the solver", async () => {
  for (const puzzle of ["puzzles", "puzzles-5x5"].flatMap((name) => JSON.parse(projectFile(`www/app/${name}.json`)))) {
    const exercise = new Exercise(model.booked(puzzle));
    for (; exercise.verdict === "onward"; await until(() => exercise.nextStep || exercise.verdict !== "onward"))
      tapStep(exercise.table, exercise.nextStep.notation);
    assert.deepEqual([exercise.verdict, stepsOf(exercise.table)], ["solved", puzzle.solution]);
  }
});

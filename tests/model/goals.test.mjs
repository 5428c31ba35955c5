// Every puzzle against its stated goal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { oracleFor, turnsOf, walledIn } from "../support/goals.mjs";
import { model, stepsOf, tapStep, until } from "../support/model.mjs";

const { Exercise, Game, PUZZLES, judgeOf, puzzleTask } = model;
const words = model.siteWords.puzzles;

function after(game, steps) {
  const copy = game.clone();
  for (const step of steps) copy.play(step);
  return copy;
}

function posed(number) {
  const puzzle = PUZZLES[number - 1];
  const judge = judgeOf(puzzle);
  return { puzzle, judge, task: puzzleTask(puzzle, judge, words), start: new Game({ position: puzzle.position }) };
}

/** Plays the hints from `game` on, and gives the game once a verdict has ended it. */
function followHints({ judge, task }, game) {
  for (;;) {
    do game.play(judge.hint(game).notation);
    while (game.state().midTurn);
    const { verdict, reply } = task.judge(game);
    for (const step of reply) game.play(step);
    if (verdict !== "onward") return { verdict, game };
  }
}

/** Judges one try and checks the answer. True if it was accepted. */
function check(set, oracle, tried, label) {
  const { verdict, reply, note } = set.task.judge(tried);
  const answered = after(tried, reply);
  const { outcome, turn, phase } = answered.state();
  const holds = oracle.holds(tried);
  assert.equal(verdict, !holds ? "wrong" : oracle.met(answered) ? "solved" : "onward", label);
  if (verdict === "onward") {
    assert.equal(turn, set.start.state().turn, label);
    const end = followHints(set, answered);
    assert.ok(end.verdict === "solved" && oracle.met(end.game), label);
  } else if (verdict === "wrong") {
    const before = tried.state();
    assert.equal(reply.length > 0, !before.outcome && before.turn !== set.start.state().turn, label);
    assert.ok(!oracle.holds(answered), `the reply to ${label} must refute it`);
    const gain = oracle.gain(answered);
    if (outcome) assert.match(note.text, /lose/, label);
    else if (gain < 0) assert.match(note.text, new RegExp(`costs you ${-gain} dog`), label);
    else if (set.puzzle.goal.aim === "gain" && phase === "move")
      assert.match(note.text, gain ? new RegExp(`only ${gain} dog`) : /no gain/, label);
  }
  return holds;
}

test("at each turn of each puzzle, a try is accepted just if it meets the goal, and hints lead on from it", () => {
  for (const { number, solution, set: kind } of PUZZLES) {
    const set = posed(number);
    const oracle = oracleFor(set.puzzle);
    const line = after(set.start, solution);
    assert.ok(oracle.met(line), `the solution of ${number}`);
    for (const { start } of line.turns().filter(({ side }) => side === set.start.state().turn)) {
      const game = line.at(start);
      const tries = turnsOf(game);
      let accepted = 0;
      for (const steps of tries)
        accepted += check(set, oracle, after(game, steps), `${number}: ${solution.slice(0, start)} ${steps}`);
      assert.ok(accepted > 0, `${number}`);
      if (start > 0) continue;
      assert.ok(accepted < tries.length, `${number} can be failed`);
      if (kind === "placement")
        assert.ok(accepted <= 2 && accepted * 6 <= tries.length, `${number}: ${accepted} pairs`);
    }
  }
});

test("every solution can be played by taps, each pair in the other order, and gets the solution's replies", async () => {
  for (const { number, solution, set } of PUZZLES) {
    const { task, start } = posed(number);
    const exercise = new Exercise(task);
    const turns = task.book.turns().filter(({ side }) => side === start.state().turn);
    for (const turn of turns) {
      await until(() => exercise.table.playable || exercise.over);
      assert.equal(exercise.verdict, "onward", `${number}`);
      const steps = solution.slice(turn.start, turn.end);
      const placing = set === "placement" && steps[0].length === 2;
      for (const step of placing ? steps.reverse() : steps) tapStep(exercise.table, step);
    }
    await until(() => exercise.over);
    assert.deepEqual([exercise.verdict, stepsOf(exercise.table).sort()], ["solved", solution.toSorted()], `${number}`);
  }
});

test("f6-f5 solves puzzle 57, and other turns that meet the words shown solve 48 and 111", () => {
  const goalOf = ({ puzzle, start }) => model.goalText(puzzle, start.state().turn, words);
  const answers = ({ task, start }) => turnsOf(start).map((steps) => ({ steps, ...task.judge(after(start, steps)) }));
  const [first, second, third] = [57, 48, 111].map(posed);
  assert.equal(goalOf(first), "You are the Defender (blue). Gain 1 dog this turn.");
  assert.equal(first.task.judge(after(first.start, ["f6-f5"])).verdict, "solved");
  assert.equal(goalOf(second), "You are the Defender (blue). Gain 5 dogs this turn.");
  assert.equal(answers(second).filter(({ verdict }) => verdict === "solved").length, 2);
  assert.match(goalOf(third), /Gain 1 dog within 3 turns, and keep that gain after the reply\.$/);
  assert.equal(answers(third).filter(({ verdict }) => verdict !== "wrong").length, 5);
});

test("a fortress's ringed dogs are those that are walled in, and a wrong pair loses a house of the wall", () => {
  for (const { number, goal, solution } of PUZZLES.filter(({ goal }) => goal.aim === "fortress")) {
    const { task, start } = posed(number);
    assert.deepEqual(walledIn(after(start, solution)), goal.inside);
    const other = start.legalMoves().find(({ house }) => !solution.includes(house)).house;
    assert.equal(task.judge(after(start, [solution[0], other])).reply[0], solution[1]);
  }
});

test("a hint follows a pair begun with either dog, and admits it when the first dog was wrong", () => {
  for (const { number, solution } of PUZZLES.filter(({ set, grade }) => set === "placement" && grade === "easy")) {
    const { judge, start } = posed(number);
    const hinted = (house) => judge.hint(after(start, [house]))?.house;
    const wrong = start.legalMoves().find(({ house }) => !solution.slice(0, 2).includes(house)).house;
    assert.deepEqual([hinted(solution[0]), hinted(solution[1])], [solution[1], solution[0]]);
    assert.equal(hinted(wrong), undefined);
  }
});

test("starting again while a try is being judged leaves no verdict and no reply behind", async () => {
  const { task, puzzle } = posed(104);
  const exercise = new Exercise(task);
  tapStep(exercise.table, puzzle.solution[0]);
  exercise.restart();
  await setImmediate();
  assert.deepEqual([exercise.verdict, stepsOf(exercise.table)], ["onward", []]);
});

test("the days run through every puzzle, and the next puzzle keeps to a theme", () => {
  const days = PUZZLES.map((_, day) => model.dailyPuzzle(new Date(2027, 0, 1 + day)));
  assert.equal(new Set(days).size, PUZZLES.length);
  const sacrifices = PUZZLES.filter(({ themes }) => themes.includes("sacrifice"));
  assert.deepEqual(
    sacrifices.map((puzzle) => model.puzzleAfter(puzzle, "sacrifice")),
    [...sacrifices.slice(1), sacrifices[0]],
  );
});

test("each file of puzzles starts at the number that it has always had", () => {
  const starts = PUZZLES.filter(({ set }, index) => set !== PUZZLES[index - 1]?.set);
  assert.deepEqual(
    starts.map(({ number, set }) => `${number} ${set}`),
    ["1 large", "115 small", "149 placement", "185 large"],
  );
});

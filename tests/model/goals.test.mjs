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

/** One for each puzzle, so that no test repeats another's search. */
const oracles = PUZZLES.map(oracleFor);
const oracleOf = ({ number }) => oracles[number - 1];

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
    const oracle = oracleOf(set.puzzle);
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

test("a plain capture fails puzzle 54, and other turns that meet the words shown solve 48", () => {
  const goalOf = ({ puzzle, start }) => model.goalText(puzzle, start.state().turn, words);
  const answers = ({ task, start }) => turnsOf(start).map((steps) => ({ steps, ...task.judge(after(start, steps)) }));
  const [first, second, third] = [54, 48, 73].map(posed);
  assert.equal(goalOf(first), "You are the Defender (blue). Gain 3 dogs within 2 turns.");
  assert.equal(first.task.judge(after(first.start, ["f2xf1"])).verdict, "wrong");
  assert.equal(goalOf(second), "You are the Defender (blue). Gain 5 dogs this turn.");
  assert.equal(answers(second).filter(({ verdict }) => verdict === "solved").length, 2);
  assert.match(goalOf(third), /Gain 1 dog within 3 turns, and keep that gain after the reply\.$/);
});

/** Whether a turn of the solver's shows a theme, given the states before and after it. */
const SHOWS = {
  sacrifice: ({ steps }) => /^\*..$/.test(steps[0]),
  "long-chain": ({ steps }) => steps.length >= 4,
  "quiet-trap": ({ steps, first, now }) => first && steps[0].includes("-") && !now.outcome,
  blockade: ({ before }) => before.blockade,
  "shutting-in": ({ now }) => now.outcome?.reason === "blocked",
  "set-chain": ({ before, steps }) => before.phase === "open" && steps.length >= 2,
};

/** Whether the solver can force the goal from `game` by turns of which none `shows` the theme. */
function forcedWithout(shows, oracle, game) {
  if (oracle.met(game)) return true;
  if (!oracle.holds(game)) return false;
  const before = game.state();
  const own = before.turn === game.at(0).state().turn;
  const goesOn = (steps) => {
    const next = after(game, steps);
    const shown = own && shows({ steps, before, now: next.state(), first: game.stepCount() === 0 });
    return !shown && forcedWithout(shows, oracle, next);
  };
  return own ? turnsOf(game).some(goesOn) : turnsOf(game).every(goesOn);
}

/** The same against the replies that the site makes, after which it names the theme. */
function solvedWithout(shows, judge, game) {
  return turnsOf(game).some((steps) => {
    const next = after(game, steps);
    if (shows({ steps, before: game.state(), now: next.state(), first: game.stepCount() === 0 })) return false;
    const { verdict, reply } = judge.rule(next);
    return verdict === "solved" || (verdict === "onward" && solvedWithout(shows, judge, after(next, reply)));
  });
}

test("no puzzle's goal can be forced, or reached against the replies that it gets, without its themes", () => {
  const aims = { "keep-opening": "opening", "take-opening": "win", fortress: "fortress" };
  const needless = PUZZLES.flatMap((puzzle) => {
    const { number, goal, themes, position } = puzzle;
    assert.ok(themes.length > 0, `${number}`);
    const start = new Game({ position });
    // These themes are the goal itself, with no turn left for the battle.
    const isGoal = (theme) => aims[theme] === goal.aim && 2 * goal.turns <= start.state().toPlace[start.state().turn];
    const isNeedless = (theme) =>
      theme in aims
        ? !isGoal(theme)
        : forcedWithout(SHOWS[theme], oracleOf(puzzle), start) || solvedWithout(SHOWS[theme], judgeOf(puzzle), start);
    return themes.filter(isNeedless).map((theme) => `${number} ${theme}`);
  });
  assert.deepEqual(needless, []);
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
  const [first, second, third] = sacrifices;
  assert.equal(
    model.puzzleAfter(first, "sacrifice", (puzzle) => puzzle === second),
    third,
    "passing what is solved",
  );
});

test("each file of puzzles starts at the number that it has always had", () => {
  const starts = PUZZLES.filter(({ set }, index) => set !== PUZZLES[index - 1]?.set);
  assert.deepEqual(
    starts.map(({ number, set }) => `${number} ${set}`),
    ["1 large", "115 small", "149 placement", "185 large"],
  );
});

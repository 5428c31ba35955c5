import assert from "node:assert/strict";
import { test } from "node:test";
import { gameFrom, projectFile } from "../support/games.mjs";

const puzzles = JSON.parse(projectFile("www/app/puzzles.json"));

test("there are a hundred puzzles, in every grade and theme", () => {
  assert.ok(puzzles.length >= 100);
  const kinds = (name) => [...new Set(puzzles.flatMap((puzzle) => puzzle[name]))].sort();
  assert.deepEqual(kinds("grade"), ["easy", "hard", "medium"]);
  assert.deepEqual(kinds("themes"), ["blockade", "long-chain", "quiet-trap", "sacrifice", "shutting-in"]);
});

test("every solution is legal, ends a turn, and wins what it says by its last step", () => {
  for (const { position, solution, gain } of puzzles) {
    const start = gameFrom(position).state();
    const end = gameFrom(position, solution).state();
    const lead = ({ dogs }) => (dogs.attacker.length - dogs.defender.length) * (start.turn === "attacker" ? 1 : -1);
    assert.deepEqual(
      gameFrom(position, solution)
        .history()
        .map((step) => step.notation),
      solution,
    );
    assert.ok(!end.chain && end.phase !== "pay", position);
    if (gain === 0) assert.equal(end.outcome.winner, start.turn, position);
    else assert.ok(gain > 0 && lead(end) - lead(start) === gain, position);
  }
});

test("no two puzzles are the same under a symmetry", () => {
  const canonical = ({ position }) => {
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
  };
  assert.equal(canonical({ position: "S6/7/7/7/7/7/1s5 a" }), canonical({ position: "6S/s6/7/7/7/7/7 a" }));
  assert.equal(new Set(puzzles.map(canonical)).size, puzzles.length);
});

test("every ready-made placement is full, and has an opening", () => {
  const openings = JSON.parse(projectFile("www/app/openings.json"));
  assert.ok(openings.length >= 20);
  for (const position of openings) {
    const { phase, outcome } = gameFrom(position).state();
    assert.deepEqual([phase, outcome], ["open", null]);
  }
});

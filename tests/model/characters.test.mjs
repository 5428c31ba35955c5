// The characters' marks, the level that adapts, and what a result card counts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAIN, gameFrom } from "../support/games.mjs";
import { importSource } from "../support/import-source.mjs";

const model = await importSource(
  ["characters", "results", "highlights"].map((name) => `export * from "./www/play/${name}.ts";`).join(""),
);
const { adaptedLevel, earnedBy, highlightsOf, nextCharacter } = model;

/** The opponent's level before each game, and after the last. */
function levelsMet(outcomes, first = 1) {
  const games = {};
  const levels = [first];
  for (const [ended, outcome] of [...outcomes].entries()) {
    games[ended] = {
      level: levels.at(-1),
      side: "attacker",
      points: { W: 1, D: 0.5, L: 0 }[outcome],
      adaptive: true,
      ended,
    };
    levels.push(adaptedLevel({ games }, first));
  }
  return levels;
}

test("the level takes long strides at first, shorter ones after a loss, and then half levels", () => {
  assert.deepEqual(levelsMet("WWWWWL"), [1, 3, 5, 6, 7, 7.5, 7]);
  assert.deepEqual(levelsMet("WWLL"), [1, 3, 5, 4, 3.5]);
  assert.deepEqual(levelsMet("WLLW"), [1, 3, 2, 1.5, 2]);
  assert.deepEqual(levelsMet("LLWD"), [1, 1, 1, 1.5, 1.5]);
  assert.deepEqual(levelsMet("WWWW", 3), [3, 5, 7, 8, 8]);
});

test("a player who had settled under half levels stays where they were", () => {
  const played = [
    [1, 1],
    [1, 1],
    [2, 1],
    [2, 0],
    [2, 1],
    [2.5, 1],
    [3, 0],
  ];
  const games = {
    ...played.map(([level, points], ended) => ({ level, points, side: "attacker", adaptive: true, ended })),
  };
  assert.equal(adaptedLevel({ games }), 2.5);
});

test("a win with each side earns a character's star and shows the next; a half level counts for its character", () => {
  const played = [
    [2, "attacker", 1],
    [2, "attacker", 1],
    [2, "defender", 0.5],
    [2.5, "defender", 1],
    [2, "defender", 1],
  ];
  const upTo = (count) => ({
    games: { ...played.slice(0, count).map(([level, side, points], ended) => ({ level, side, points, ended })) },
  });
  assert.deepEqual(
    played.map((_, key) => earnedBy(upTo(5), String(key))),
    ["side", undefined, undefined, "star", undefined],
  );
  assert.deepEqual(
    [3, 4].map((count) => nextCharacter(upTo(count))),
    ["jerboa", "fennec"],
  );
});

test("the heaps count captures, a sacrifice and its payment, and the longest chain only captures", () => {
  assert.deepEqual(highlightsOf(gameFrom(CHAIN, ["g4xf4", "f4xf5", "f5xf6"])), {
    taken: { attacker: 3, defender: 0 },
    chain: { side: "attacker", dogs: 3 },
  });
  assert.deepEqual(highlightsOf(gameFrom("3s1s1/4sss/7/2S4/S6/1S5/3S3 d move 0", ["*f7", "*a3,d1"])), {
    taken: { attacker: 1, defender: 2 },
    chain: undefined,
  });
});

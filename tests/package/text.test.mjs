import assert from "node:assert/strict";
import { test } from "node:test";
import { BLOCKADE, FORTRESS, gameFrom, projectFile, selfPlay } from "../support/games.mjs";
import { importSource } from "../support/import-source.mjs";

const { Game, briefTags, gameFromParts, playSketch, readSteps } = await importSource(
  'export * from "./www/engine/text.ts"; export * from "./www/engine/game.ts";',
);

test("steps are read without a game", () => {
  assert.deepEqual(readSteps("1. C4, e٤ d3xd4xd5 *f7 *b1,a2"), [
    { kind: "place", house: "c4" },
    { kind: "place", house: "e4" },
    { kind: "move", from: "d3", to: "d4" },
    { kind: "move", from: "d4", to: "d5" },
    { kind: "sacrifice", house: "f7" },
    { kind: "pay", houses: ["a2", "b1"] },
  ]);
  for (const text of ["", "c4 h9", "c4,", "c4 {note}", "{", "1-0", 7, null]) assert.deepEqual(readSteps(text), []);
});

test("a sketch of each kind is played", () => {
  const game = new Game({ position: FORTRESS });
  const played = readSteps("*f7 *f1,d1 e2-e3").map((step) => playSketch(game, step).notation);
  assert.deepEqual(played, ["*f7", "*d1,f1", "e2-e3"]);
  assert.equal(playSketch(new Game(), { kind: "place", house: "c4" }).notation, "c4");
});

test("brief tags are those of the first release's links, and give the game back", () => {
  const records = [
    "",
    "c4,e4 1/2-1/2",
    '[Event "a \\"b\\" ج"] [StallLimit "0"] [StallResult "draw"] c4 0-1',
    gameFrom(FORTRESS, ["*f7", "*d1,f1"]).record(),
    gameFrom(BLOCKADE, ["g4xf4"]).record(),
    selfPlay(1, { level: 1 }).record(),
  ];
  for (const game of records.map((record) => Game.fromRecord(record))) {
    const lines = game.record().split("\n\n")[0].split("\n");
    const text = lines.filter((tag) => !/^\[(Format|Ending) |^\[Result "\*/.test(tag)).join("");
    assert.deepEqual(briefTags(game), { format: 1, text });
    assert.equal(gameFromParts(text, game.history()).record(), game.record());
  }
});

test("the brief tags of a counted game keep its ending", () => {
  const record = projectFile("tests/data/released/format-2-counted.kharbga");
  const game = Game.fromRecord(record);
  const { format, text } = briefTags(game);
  assert.equal(format, 2);
  assert.ok(text.endsWith('[Result "1-0"][Ending "counted"]'));
  assert.equal(gameFromParts(text, game.history()).record(), record);
});

test("damaged parts are refused", () => {
  const cases = [
    ["[A", [], "invalid-tag"],
    ["", "c4", "invalid-argument"],
    ["", [null], "invalid-step"],
    ["", [{ kind: "fly" }], "invalid-step"],
    ["", [{ kind: "pay" }], "invalid-house"],
    ["", [{ kind: "move", from: "g7", to: "undefined1" }], "invalid-house"],
    ["", readSteps("c4 c4"), "house-occupied"],
  ];
  for (const [tags, steps, code] of cases) assert.throws(() => gameFromParts(tags, steps), { code });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import { CHAIN, FORTRESS, MIDGAME, projectFile } from "../support/games.mjs";

const BARE = "6s/7/7/7/7/7/S6";

function thrown(call) {
  try {
    call();
  } catch (error) {
    return { ...error };
  }
  assert.fail(`${call} was accepted`);
}

test("defaults fill in for missing tags, and a comment is not a tag", () => {
  const game = Game.fromRecord("g4xf4 {see [position 2]}", { position: CHAIN, rules: { stallLimit: 40 } });
  assert.deepEqual(
    [game.startPosition(), game.comment(1), game.state().rules.stallLimit],
    [CHAIN, "see [position 2]", 40],
  );

  const defaults = { position: CHAIN, rules: { stallLimit: 40, stallResult: "draw" } };
  const tagged = Game.fromRecord(`[position "${FORTRESS}"][StallLimit "60"]`, defaults);
  assert.deepEqual(
    [tagged.position(), tagged.state().rules],
    [FORTRESS, { ...new Game().state().rules, stallLimit: 60, stallResult: "draw" }],
  );
  assert.equal(thrown(() => Game.fromRecord("c4", { position: "7/7" })).line, undefined);
});

test("any text is read as the record or the position that it is", () => {
  const rules = { stallLimit: 40 };
  const records = [
    "",
    "c4,e4 1/2-1/2",
    "1/2-1/2",
    "١/٢–١/٢",
    "1.1/2-1/2",
    "{a/b/c} c4",
    "c4{a/b/c}",
    `[Position "${CHAIN}"]`,
  ];
  for (const text of [...records, projectFile("tests/data/released/format-1.kharbga")])
    assert.equal(Game.fromText(text, { rules }).record(), Game.fromRecord(text).record(), text);
  for (const position of [CHAIN, `\ufeff \n${MIDGAME}\r\n`, "٧/7/7/7/7/7/7"])
    assert.equal(Game.fromText(position, { rules }).record(), new Game({ position, rules }).record(), position);
  assert.equal(thrown(() => Game.fromText("7/7/7 a move")).code, "invalid-board");
  assert.equal(thrown(() => Game.fromText("c4 h9")).line, 1);
});

test("a turn and a phase settle an ambiguous board, and nothing else", () => {
  for (const defaults of [undefined, { turn: "defender" }, { phase: "move" }])
    assert.deepEqual(
      thrown(() => Game.fromText(BARE, defaults)),
      { name: "KharbgaError", code: "ambiguous-position", text: BARE },
    );
  const read = (text) => Game.fromText(text, { turn: "defender", phase: "move" }).position();
  assert.deepEqual([BARE, `${BARE} a`, CHAIN, "7/7/7/7/7/7/7"].map(read), [
    `${BARE} d move 0`,
    `${BARE} a move 0`,
    CHAIN,
    "7/7/7/7/7/7/7 a place 0",
  ]);
});

test("lists of houses make a position, with the refusals of its text", () => {
  for (const position of [FORTRESS, MIDGAME, "7/7/7/7/7/7/7 a place 0"]) {
    const original = new Game({ position, rules: { stallLimit: 0 } });
    const { dogs, turn, phase, rules } = original.state();
    assert.equal(Game.fromSetup({ dogs, turn, phase, rules }).record(), original.record());
  }
  const refusal = (attacker, defender, phase) =>
    thrown(() => Game.fromSetup({ dogs: { attacker, defender }, turn: "attacker", phase }));
  assert.deepEqual(refusal(["d4"], [], "place"), { name: "KharbgaError", code: "centre-reserved", house: "d4" });
  assert.equal(refusal(["a1"], ["g7"], "open").code, "wrong-dog-count");
  assert.equal(refusal(["a1"], ["a1"], "move").code, "house-occupied");
  assert.equal(refusal(["a1", "a1"], ["g7"], "move").code, "house-occupied");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAIN, selfPlay } from "../support/games.mjs";
import { model } from "../support/model.mjs";

const { Game, decodeGame, encodeGame } = model;
const linkOf = (record) => encodeGame(Game.fromRecord(record));

test("a link holds 150 battle turns in under 500 characters, address and all", () => {
  const games = Array.from({ length: 40 }, (_, seed) =>
    selfPlay(seed, { level: 2, turns: 24 + 150, rules: { stallLimit: 0 } }),
  );
  const long = games.filter((game) => game.turns().length === 174);
  assert.ok(
    long.some((game) => game.record().includes(" *")),
    "no long game has a sacrifice",
  );
  for (const game of long) {
    game.setTag("Attacker", "سالم");
    const code = linkOf(game.record());
    assert.ok(`https://example.org/games/kharbga/#g=${code}`.length < 500, `${code.length} characters`);
    assert.equal(decodeGame(code).record(), game.record());
  }
});

test("every kind of ending, start and comment survives a link", () => {
  const counted = Game.fromText("6s/7/7/7/7/7/S1S4 a move 11");
  counted.play("a1-a2");
  counted.countDogs();
  const records = ["", "c4 0-1", "c4 1/2-1/2", "{} c4", "{before}", `[Position "${CHAIN}"] g4xf4`, counted.record()];
  for (const record of records) assert.equal(decodeGame(linkOf(record)).record(), Game.fromRecord(record).record());
  assert.deepEqual(
    records.map((record) => linkOf(record).slice(0, 2)),
    ["1s", "1s", "1s", "1z", "1z", "1s", "2s"],
  );
});

test("a link that is cut at any point, or altered in any character, is refused", () => {
  const code = linkOf(selfPlay(1, { turns: 12 }).record());
  for (let index = 0; index < code.length; index++) {
    const altered = code.slice(0, index) + (code[index] === "b" ? "c" : "b") + code.slice(index + 1);
    for (const damaged of [code.slice(0, index), altered])
      assert.throws(() => decodeGame(damaged), { fault: "damaged" });
  }
});

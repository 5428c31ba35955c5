import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";

function longGame() {
  const record = "a1-a2 g7-g6 a2-a1 g6-g7 ".repeat(45);
  return Game.fromRecord(record, { position: "6s/7/7/7/7/7/S6 a move", rules: { stallLimit: 0 } });
}

test("a million clones of a 180-step game fit", () => {
  const game = longGame();
  const clones = Array.from({ length: 1e6 }, () => game.clone());
  assert.equal(clones.at(-1).play("a1-a2").notation, "a1-a2");
  assert.deepEqual([clones.at(-1).stepCount(), clones[0].stepCount()], [181, 180]);
  for (const clone of clones) clone.free();
});

test("a full memory refuses whatever needs more, until games are freed", async () => {
  const game = longGame();
  const [record, shared, kept] = [game.record(), game.clone(), []];
  const full = { name: "KharbgaError", code: "out-of-memory", message: /free\(\)/ };
  assert.throws(() => {
    while (kept.length < 100_000) {
      kept.push(game.clone());
      kept.at(-1).play("a1-a2");
    }
  }, full);
  assert.ok(kept.length > 5000);

  const calls = [
    () => new Game(),
    () => Game.fromRecord("c4"),
    () => Game.fromText("c4"),
    () => Game.fromSetup({ dogs: { attacker: [], defender: [] }, turn: "attacker", phase: "place" }),
    () => game.clone(),
    () => game.at(1),
    () => game.withRules({}),
    () => game.search({ level: 1 }),
    () => shared.setTag("Note", "x"),
    () => shared.move("a1", "a2"),
  ];
  for (const call of calls) assert.throws(call, full);
  await assert.rejects(game.think({ level: 1 }), full);
  assert.equal(shared.record(), record);
  assert.ok(game.undo());

  for (const clone of kept) clone.free();
  for (const call of calls) assert.doesNotThrow(call);
});

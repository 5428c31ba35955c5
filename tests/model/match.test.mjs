// A game in play: seats, taps, undo and looking back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { CHAIN, FORTRESS, MIDGAME } from "../support/games.mjs";
import { model, sceneOf, statusOf, stepsOf, tableOf, tap, tapStep, until } from "../support/model.mjs";

const { Game, PERSON, computer } = model;
const versus = (level, side = "attacker") => ({ opponent: "computer", side, level });

/** A seat that answers only when the test lets it. */
function patientSeat() {
  const asked = [];
  const act = (_, { signal }) => new Promise((answer) => asked.push({ answer, signal }));
  return { asked, seat: { kind: "computer", act } };
}

test("there is no DOM here", () => {
  assert.deepEqual([typeof document, typeof localStorage], ["undefined", "undefined"]);
});

test("a whole game by taps against the computer, from either side", async () => {
  for (const side of ["attacker", "defender"]) {
    const table = tableOf(undefined, versus(2, side));
    const { match } = table;
    const seen = [];
    match.changes.on(({ step }) => seen.push(step.notation));
    const myTurn = () => until(() => table.playable || match.now.state.outcome);
    for (await myTurn(); !match.now.state.outcome; await myTurn()) {
      for (const step of match.game.search({ level: 5 }).steps) tapStep(table, step);
      assert.equal(table.notice, null);
    }
    assert.ok(seen.length >= 48);
    assert.deepEqual(seen, stepsOf(table));
    assert.deepEqual(Game.fromRecord(match.game.record()).state(), match.now.state);
  }
});

test("an undo during the computer's thinking cancels it, and its answer is never played", async () => {
  const { asked, seat } = patientSeat();
  const table = tableOf(undefined, { attacker: PERSON, defender: seat });
  tap(table, "c4", "e4");
  assert.equal(table.undo(), true);
  tap(table, "e5");
  assert.deepEqual(
    asked.map(({ signal }) => signal.aborted),
    [true, false],
  );
  asked[0].answer(["a1", "a2"]);
  asked[1].answer(["g1", "g2"]);
  await until(() => table.playable);
  assert.deepEqual(stepsOf(table), ["c4", "e5", "g1", "g2"]);
});

test("the same, with a real search at the top level", async () => {
  const table = tableOf(undefined, versus(8));
  tap(table, "c4", "e4");
  await pause(30);
  table.undo();
  // Begun later and as long, so the cancelled one would have finished first.
  await new Game().think({ level: 8 });
  assert.deepEqual([stepsOf(table), table.playable], [["c4"], true]);
});

test("a listener that changes the game in mid-turn gets no stale step", async () => {
  const table = tableOf(undefined, versus(1));
  table.match.changes.on(({ step }) => step?.side === "defender" && table.match.load(Game.fromRecord("a1,a2 b1,b2")));
  tap(table, "c4", "e4");
  await until(() => table.playable);
  await pause(20);
  assert.deepEqual(stepsOf(table), ["a1", "a2", "b1", "b2"]);
});

test("a seat that answers illegally is refused, and the game is kept", async () => {
  const table = tableOf("c4,e4", { attacker: PERSON, defender: { kind: "script", act: () => ["d4"] } });
  await until(() => table.notice);
  assert.deepEqual([table.notice.code, stepsOf(table)], ["centre-reserved", ["c4", "e4"]]);
});

test("the hand goes through its named states", () => {
  const table = tableOf(FORTRESS);
  const after = (...houses) => {
    tap(table, ...houses);
    return table.input;
  };
  assert.deepEqual(after("d7"), { name: "holding", house: "d7" });
  assert.deepEqual(after("d7"), { name: "idle" });
  table.setInput({ name: "offering" });
  assert.deepEqual([after("e6"), table.notice.code], [{ name: "offering" }, "not-sheltered"]);
  assert.deepEqual(after("f7"), { name: "idle" });
  assert.deepEqual([after("e1"), table.notice.code], [{ name: "idle" }, "not-spare"]);
  assert.deepEqual(after("f1"), { name: "paying", house: "f1" });
  assert.deepEqual([after("d1"), stepsOf(table)], [{ name: "idle" }, ["*f7", "*d1,f1"]]);
});

test("a refused step says which rule it breaks", () => {
  const table = tableOf("6S/7/7/7/7/S6/s1S4 a move");
  const cases = [
    [["d4"], /There is no dog on/],
    [["a1"], /belongs to the other side/],
    [["c1", "d2"], /never diagonally/],
    [["b1"], /Only a capture may shut the Defender in/],
  ];
  for (const [houses, reason] of cases) {
    tap(table, ...houses);
    assert.match(statusOf(table).detail, reason);
  }
  assert.deepEqual(stepsOf(table), []);
});

test("in the computer's turn a dog can be chosen early, and nothing played", async () => {
  const { asked, seat } = patientSeat();
  const table = tableOf(CHAIN, { attacker: PERSON, defender: seat });
  tap(table, "g4", "g3", "b2");
  assert.equal(table.notice, "wait");
  tap(table, "d4");
  asked[0].answer(["a1-a2"]);
  await until(() => table.playable);
  tap(table, "d3");
  assert.deepEqual(stepsOf(table), ["g4-g3", "a1-a2", "d4-d3"]);
});

test("undo is off while looking back, and what it takes can be put back", () => {
  const table = tableOf("c4,e4 d3,d5 {why} b5,f3 c6,e2 0-1");
  const whole = table.match.game.record();
  table.show(2);
  assert.deepEqual([table.undo(), table.match.game.record()], [false, whole]);
  table.show(8);
  while (table.undo());
  assert.deepEqual(stepsOf(table), []);
  while (table.redo());
  assert.equal(table.match.game.record(), whole);
  table.undo();
  table.undo();
  tap(table, "a1");
  assert.equal(table.redo(), false);
});

test("undo takes back a whole chain, and the computer's answer with it", async () => {
  const table = tableOf(CHAIN, versus(1));
  tap(table, "g4", "f4", "f5", "f6");
  await until(() => table.playable);
  table.undo();
  assert.equal(table.match.now.position, CHAIN);
  assert.equal(tableOf(MIDGAME, versus(1)).undo(), false);
});

test("looking back changes nothing, takes no tap, and can be played on from", () => {
  const table = tableOf("c4,e4 d3,d5 b5,f3");
  table.show(2);
  tap(table, "g1");
  assert.deepEqual([sceneOf(table).dogs, table.match.now.count], [{ attacker: ["c4", "e4"], defender: [] }, 6]);
  table.branch();
  tap(table, "g1");
  assert.deepEqual(stepsOf(table), ["c4", "e4", "g1"]);
});

test("a lent seat finishes the placement, keeps the player's dogs, and is undone as one", async () => {
  const table = tableOf("a1", versus(8));
  table.match.setAutoplay({ seat: computer(5), lasts: ({ phase }) => phase === "place" });
  assert.equal(table.playable, false);
  await until(() => table.playable);
  assert.deepEqual([table.match.now.state.phase, stepsOf(table)[0], table.match.now.count], ["open", "a1", 48]);
  table.undo();
  assert.deepEqual(stepsOf(table), ["a1"]);
});

test("a step neither writes nor reads the whole game", (t) => {
  const table = tableOf(
    `[Position "6s/7/7/7/7/7/S6 a move"][StallLimit "0"] ${"a1-a2 g7-g6 a2-a1 g6-g7 ".repeat(500)}`,
  );
  const whole = [t.mock.method(Game, "fromRecord"), t.mock.method(Game.prototype, "record")];
  const lists = ["history", "turns"].map((name) => t.mock.method(Game.prototype, name));
  tap(table, "a1", "a2");
  assert.equal(table.match.now.count, 2001);
  assert.deepEqual(
    whole.map(({ mock }) => mock.callCount()),
    [0, 0],
  );
  assert.deepEqual(
    lists.flatMap(({ mock }) => mock.calls.map(({ result }) => result.length)),
    [2, 1],
  );
});

test("a hint plays nothing, and stays while it is followed", async () => {
  const table = tableOf(CHAIN, versus(3));
  await table.askForHint();
  assert.deepEqual([sceneOf(table).arrows.join(" "), stepsOf(table)], ["g4,f4 f4,f5 f5,f6", []]);
  tap(table, "g4", "f4");
  assert.equal(sceneOf(table).arrows.join(" "), "f4,f5 f5,f6");
  table.undo();
  assert.deepEqual(sceneOf(table).arrows, []);
});

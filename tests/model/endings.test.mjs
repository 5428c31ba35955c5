// A decided game ends, by the player's word; and the ending says why.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BLOCKADE, CHAIN, FORTRESS } from "../support/games.mjs";
import { Browser, model, sceneOf, statusOf, stepsOf, tableOf, tap, tapStep, until } from "../support/model.mjs";

const { Game } = model;
const versus = (level, side = "attacker") => ({ opponent: "computer", side, level });
/** The Defender can shuffle in its corner for ever, far behind. */
const ROUT = "4s1s/4sss/7/SSSSSSS/7/SSSSSSS/7 a move 12";
const DEAD = "6s/7/7/7/7/7/S6 a move 0";
const outcomeOf = (table) => table.match.now.state.outcome;
const myTurn = (table) => until(() => table.playable || outcomeOf(table));

async function shuffle(table, turns) {
  for (let turn = 0; turn < turns; turn++) {
    const { legal } = table.match.now;
    tapStep(table, (legal.find(({ notation }) => /^a[12]-a[12]$/.test(notation)) ?? legal[0]).notation);
    await myTurn(table);
  }
}

/** Plays until an offer may be made. None comes before. */
async function warmUp(table) {
  for (let turn = 0; turn < 3; turn++) {
    assert.equal(table.offers.standing(), null);
    await shuffle(table, 1);
  }
}

test("a lost computer offers to resign after three turns, and the game ends only when that is accepted", async () => {
  const table = tableOf(ROUT, versus(3));
  await warmUp(table);
  assert.deepEqual([table.offers.standing(), outcomeOf(table)], ["resign", null]);
  table.answerOffer(true);
  assert.deepEqual(statusOf(table), { headline: "You win!", detail: "The computer resigned." });
});

test("it offers a draw in a dead position, and friends get no offers", async () => {
  const [table, friends] = [tableOf(DEAD, versus(1)), tableOf(DEAD)];
  await warmUp(table);
  assert.equal(table.offers.standing(), "draw");
  table.answerOffer(true);
  for (let turn = 0; turn < 6; turn++) tapStep(friends, friends.match.now.legal[0].notation);
  assert.deepEqual([outcomeOf(table).reason, friends.offers.standing()], ["agreed", null]);
});

test("a saved game has its offer at once after a reload, and one played on from a record does not", async () => {
  let tab = new Browser().open();
  await warmUp(tab.games.playFrom(new Game({ position: DEAD }), "computer").table);
  tab = tab.reload();
  const { table, match } = tab.games.current();
  assert.equal(table.offers.standing(), "draw");
  assert.equal(tab.games.playFrom(match.game.clone(), "computer").table.offers.standing(), null);
});

test("an offer that is turned down, in words or by a step, is not made again soon, even after a reload", async () => {
  for (const inWords of [true, false]) {
    let tab = new Browser().open();
    tab.settings.update({ stallLimit: 0 });
    let { table } = tab.games.begin(versus(1), DEAD);
    await warmUp(table);
    assert.equal(table.offers.standing(), "draw");
    if (inWords) table.answerOffer(false);
    else await shuffle(table, 1);
    tab = tab.reload();
    ({ table } = tab.games.current());
    while (!table.offers.standing()) {
      tapStep(table, table.match.now.legal[0].notation);
      await myTurn(table);
    }
    assert.equal(table.match.now.count, 6 + 40);
  }
});

test("the computer takes a draw when it is lost, and refuses one when it is winning", () => {
  const [lost, winning] = [tableOf(ROUT, versus(3)), tableOf(ROUT.replace(" a ", " d "), versus(3, "defender"))];
  for (const table of [lost, winning]) table.seekDraw();
  assert.deepEqual([outcomeOf(lost).reason, outcomeOf(winning)], ["agreed", null]);
  assert.equal(statusOf(winning).detail, "The computer declines the draw.");
});

test("after a dozen quiet turns the dogs can be counted, and that can be undone", () => {
  const table = tableOf("6s/7/7/7/7/7/S1S4 d move 11");
  assert.equal(table.match.now.canCount, false);
  tap(table, "g7", "g6");
  table.countDogs();
  assert.deepEqual(statusOf(table), { headline: "The Attacker wins", detail: "The dogs were counted: 2 against 1." });
  table.undo();
  assert.deepEqual([outcomeOf(table), stepsOf(table)], [null, ["g7-g6"]]);
});

test("a winner can have the rest played out, stop it, and take it back", async () => {
  const table = tableOf(ROUT, versus(8));
  assert.equal(table.offers.loser, "defender");
  table.playOut();
  await until(() => table.match.now.count > 2);
  table.match.setAutoplay(undefined);
  await myTurn(table);
  const { position } = table.match.now;
  table.playOut();
  await until(() => outcomeOf(table));
  assert.equal(outcomeOf(table).winner, "attacker");
  table.undo();
  assert.equal(table.match.now.position, position);
});

test("an ending shows the dogs that are shut in and by what, and says that the computer won", () => {
  const table = tableOf("7/7/4s2/7/7/s6/Ss5 a move", versus(1));
  const { trapped, wall } = sceneOf(table).marks;
  assert.deepEqual([trapped, wall, statusOf(table).headline], [["a1"], ["a2", "b1"], "The computer wins"]);
  assert.match(statusOf(table).detail, /^The Attacker cannot move: the dogs marked/);
});

test("houses to take and houses to avoid have their own marks and words, and an estimate says so", () => {
  const cases = [
    [
      "d6,c7 e1,d2 d5,f3 g6,g2 f5,a3 f4,c3 b3,c6 e3,b4 g5,b5 d3,f2 a7,e5 c4,c1 e6,a1 a5,b7 c5",
      ["e4"],
      undefined,
      /^Take .* may /,
    ],
    ["b5,c3 c4,d1 d2,g5 f2,a2 b4,g3 e4,d5", ["d3"], undefined, /^Take .* may /],
    ["d3,c3 c4,e4 e3,a1 d5,b4 a2,a3 f4,d6", undefined, ["d2"], /^Avoid /],
  ];
  for (const [record, needed, risky, words] of cases) {
    const table = tableOf(record);
    assert.deepEqual([sceneOf(table).marks.needed, sceneOf(table).marks.risky], [needed, risky]);
    assert.match(statusOf(table).detail, words);
  }
});

test("a hint while paying is words and stars beside the instruction, which goes on", async () => {
  const table = tableOf(`[Position "${FORTRESS}"] *f7`);
  await table.askForHint();
  const { hinted, selected, noted } = sceneOf(table).marks;
  assert.deepEqual([hinted.length, selected, noted], [2, [], []]);
  assert.match(statusOf(table).detail, /Choose two marked dogs/);
  tap(table, hinted[0]);
  assert.deepEqual(
    [statusOf(table).detail, statusOf(table).notes],
    ["Choose the second dog to pay.", ["Hint: pay with the starred dogs."]],
  );
});

test("a countdown shows beside the instruction, and beside a refusal", () => {
  const cases = [
    [`[Position "${BLOCKADE}"] g4xf4`, "Blockade: the Attacker loses unless it lets the Defender out within 20 turns."],
    ["6s/7/7/7/7/7/S1S4 a move 45", "Without a capture, the game ends in 15 turns."],
  ];
  for (const [from, countdown] of cases) {
    const table = tableOf(from);
    assert.deepEqual([statusOf(table).detail, statusOf(table).notes], ["Move a dog one house.", [countdown]]);
    tap(table, "c6");
    assert.deepEqual([statusOf(table).detail.slice(0, 15), statusOf(table).notes], ["There is no dog", [countdown]]);
  }
});

test("a tap on an earlier board says how to play", () => {
  const table = tableOf(`[Position "${CHAIN}"] g4-g5`);
  table.show(0);
  tap(table, "g4");
  assert.match(statusOf(table).detail, /Go to the latest turn/);
});

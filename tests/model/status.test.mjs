// What the status says of a choice, a forced chain and a resignation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAIN, FORK } from "../support/games.mjs";
import { model, sceneOf, statusOf, tableOf, tap } from "../support/model.mjs";

const en = model.stringsFor("en");
const GO_ON = "The dog on f4 must go on capturing.";

test("at a fork the status says that there is a choice, and what the numbers count", () => {
  const table = tableOf(FORK);
  tap(table, "g5");
  assert.deepEqual(statusOf(table).notes, []);
  const seen = [];
  do {
    table.match.play(table.match.now.legal.find((step) => step.captures.length).notation);
    seen.push([sceneOf(table).yields.size, statusOf(table).notes]);
  } while (table.match.now.state.chain);
  assert.ok(seen.some(([ways]) => ways > 1));
  for (const [ways, notes] of seen)
    assert.deepEqual(notes, ways > 1 ? ["A choice: each number counts the dogs to take."] : []);
});

test("under a page's message a forced chain is told in a note, and otherwise only once", () => {
  const table = tableOf(`[Position "${CHAIN}"] g4xf4`);
  const covered = () => model.statusOf(table, table.cursor.shown, en, true).notes;
  assert.deepEqual([statusOf(table).detail, statusOf(table).notes, covered()], [GO_ON, [], [GO_ON]]);
  tap(table, "d4");
  assert.deepEqual([table.notice.code, covered()], ["chain-unfinished", []]);
});

test("beside an exercise's note a forced chain is told too", () => {
  const { table } = new model.Exercise({ book: model.Game.fromText(`[Position "${CHAIN}"] {Take three.} g4xf4`) });
  assert.deepEqual(statusOf(table).notes, []);
  tap(table, "g4", "f4");
  assert.deepEqual([statusOf(table).detail, statusOf(table).notes], ["Take three.", [GO_ON]]);
});

test("a player who resigns is told so, and friends are told which side did", () => {
  const [alone, friends] = [tableOf(CHAIN, { opponent: "computer", side: "attacker", level: 1 }), tableOf(CHAIN)];
  const ending = (table, language = "en") => model.endingOf(table, table.match.now, model.stringsFor(language));
  assert.equal(ending(alone), undefined);
  for (const table of [alone, friends]) table.resign();
  assert.deepEqual(ending(alone), { headline: "The computer wins", detail: "You resigned." });
  assert.deepEqual([ending(alone, "fr").detail, ending(alone, "ar").detail], ["Vous avez abandonné.", "لقد انسحبت."]);
  assert.deepEqual(ending(friends), { headline: "The Defender wins", detail: "The Attacker resigned." });
});

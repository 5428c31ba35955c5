// A caller's bot in the computer's seat.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { ROUT } from "../support/games.mjs";
import { model, statusOf, stepsOf, tableOf, tap, until } from "../support/model.mjs";

const against = (player, from) => tableOf(from, { attacker: model.PERSON, defender: model.bot(player) });
const firstStep = (game) => game.legalMoves().slice(0, 1);

test("a bot may answer with a turn or a step at a time, and cannot touch the game itself", async () => {
  const meddler = (game) => {
    game.resign("attacker");
    game.free();
    return ["a1", "a2"];
  };
  for (const player of [meddler, async () => ["a1", "a2"], firstStep]) {
    const table = against(player);
    tap(table, "c4", "e4");
    await until(() => table.playable);
    assert.deepEqual([stepsOf(table), table.match.now.state.outcome], [["c4", "e4", "a1", "a2"], null]);
    table.undo();
    assert.deepEqual(stepsOf(table), ["c4"]);
  }
});

test("Undo cancels a bot, and its late answer is dropped", async () => {
  const asked = [];
  const table = against((_, { signal }) => new Promise((answer) => asked.push({ answer, signal })));
  tap(table, "c4", "e4");
  await until(() => asked.length);
  table.undo();
  assert.equal(asked[0].signal.aborted, true);
  asked[0].answer(["a1", "a2"]);
  await pause(20);
  assert.deepEqual([stepsOf(table), table.notice], [["c4"], null]);
});

test("a bot that throws or answers illegally is reported, plays nothing, and can be asked again", async () => {
  const cases = [
    [() => assert.fail("out of ideas"), "player-failed", /out of ideas.*The bot failed/],
    [() => Promise.reject(Object.create(null)), "player-failed", /The bot failed/],
    [() => ["a1", "c4"], "player-illegal", /occupied.*no legal turn/],
    [() => ["a1", "a2", "a3"], "player-illegal", /past the end/],
    ...[undefined, [], "a1,a2", [null]].map((answer) => [() => answer, "player-illegal", /no legal turn/]),
  ];
  for (const [broken, code, message] of cases) {
    let player = broken;
    const table = against((game) => player(game));
    const refusals = [];
    table.refusals.on((error) => refusals.push(error.code));
    tap(table, "c4", "e4");
    await until(() => refusals.length);
    tap(table, "g7");
    assert.deepEqual([stepsOf(table), refusals], [["c4", "e4"], [code]]);
    assert.match(statusOf(table).detail, message);
    player = firstStep;
    table.askAgain();
    await until(() => table.playable);
    assert.doesNotMatch(statusOf(table).detail, /bot/);
  }
});

test("a silent bot is reported after ten seconds, and its answer is still played", async (t) => {
  let answer;
  const table = against(() => new Promise((resolve) => (answer = resolve)));
  t.mock.timers.enable({ apis: ["setTimeout"] });
  tap(table, "c4", "e4");
  t.mock.timers.tick(9999);
  await new Promise(setImmediate);
  assert.equal(table.notice, null);
  t.mock.timers.tick(1);
  t.mock.timers.reset();
  assert.equal(statusOf(table).detail, "The bot has not answered yet.");
  answer(["a1", "a2"]);
  await until(() => table.playable);
  assert.deepEqual([stepsOf(table).length, table.match.driver.fault], [4, undefined]);
});

test("a bot offers nothing, and takes a draw only where the computer would", () => {
  const lost = against(firstStep, ROUT);
  lost.offers.silentUntil = 0;
  assert.deepEqual([lost.offers.standing(), lost.offers.seekDraw()], [null, true]);
  assert.equal(against(firstStep).offers.seekDraw(), false);
});

// The page under other boards and rule sets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NAMED_RULES } from "../support/games.mjs";
import {
  Browser,
  FRIENDS,
  model,
  sceneOf,
  statusOf,
  stepsOf,
  tableOf,
  tap,
  tapStep,
  until,
} from "../support/model.mjs";

const { Game, decodeGame, encodeGame, readyMade, ruleBook, ruleSetOf, fullRules } = model;
const under = (ruleSet, position, steps = "") =>
  `[Rule-Set "${ruleSet}"]${position ? `[Position "${position}"]` : ""} ${steps}`;

const OPTIONS = {
  size: [7, 5],
  firstToPlace: ["attacker", "defender"],
  firstDog: ["anywhere", "beside-centre"],
  safeCentre: [false, true],
  chains: ["forced", "optional", "none"],
  sacrifice: [true, false],
  shutIn: ["blockade", "loses", "reopens"],
};
const MIXES = Object.entries(OPTIONS).reduce(
  (mixes, [name, values]) => mixes.flatMap((mix) => values.map((value) => ({ ...mix, [name]: value }))),
  [{}],
);

test("whole games by taps under many mixes have words and marks throughout, and survive a reload and a link", async () => {
  for (const mix of MIXES.filter((_, index) => index % 13 === 0)) {
    const tab = new Browser().open();
    const { table, match } = tab.games.begin({
      opponent: "computer",
      side: "defender",
      level: 1,
      ruleSet: ruleSetOf(mix),
    });
    const myTurn = () => until(() => table.playable || match.now.state.outcome);
    for (await myTurn(); !match.now.state.outcome; await myTurn()) {
      assert.doesNotMatch(JSON.stringify([statusOf(table), sceneOf(table).marks]), /undefined|null/);
      for (const step of match.game.search({ level: 2 }).steps) tapStep(table, step);
      assert.equal(table.notice, null);
    }
    const record = match.game.record();
    assert.deepEqual(match.now.state.rules, fullRules(mix));
    assert.equal(decodeGame(encodeGame(match.game)).record(), record);
    assert.equal(tab.reload().games.current().match.game.record(), record);
  }
});

test("under every mix, the rules screen's examples are legal, and it describes what applies", () => {
  for (const mix of MIXES) {
    const rules = fullRules(mix);
    const book = ruleBook(rules, model.teachingWords.rules);
    for (const { example } of book.filter((section) => section.example))
      Game.fromRecord(example[1], { position: example[0], rules }).free();
    const text = JSON.stringify(book);
    const says = [
      /The safe centre/,
      /Asking for two/,
      /very first dog/,
      /misses its turn/,
      /also stop/,
      /After 30 turns/,
    ];
    assert.deepEqual(
      says.map((words) => words.test(text)),
      [
        mix.safeCentre,
        mix.sacrifice,
        mix.firstDog !== "anywhere",
        mix.shutIn === "reopens",
        mix.chains === "optional",
        mix.size === 5,
      ],
    );
  }
});

test("a chain is stopped by letting go, and only where the rules allow", () => {
  const position = "5S1/3Sss1/7/3Ss1S/7/7/s6 a move";
  const [free, forced] = ["tunisian", "kharbga"].map((name) => tableOf(under(name, position, "g4xf4")));
  assert.equal(statusOf(free).detail, "Capture again, or stop here.");
  tap(free, "f4");
  assert.deepEqual(stepsOf(free), ["g4xf4"], "a double tap on the dog must not stop it");
  assert.deepEqual([free.release(), forced.release()], [true, false]);
  assert.deepEqual([stepsOf(free), stepsOf(forced)], [["g4xf4", "stop"], ["g4xf4"]]);
  free.undo();
  assert.deepEqual(stepsOf(free), []);
});

test("a missed turn is explained while it happens, and afterwards", () => {
  const table = tableOf(under("seega 5x5", "4S/5/5/S4/s1S2 a move", "c1-b1"));
  assert.match(statusOf(table).notes[0], /^The Defender is shut in and misses a turn/);
  tap(table, "e5", "e4");
  assert.equal(table.notice.code, "must-reopen");
  tap(table, "a2", "a3");
  assert.deepEqual(statusOf(table).notes, ["The Defender had no step, and so missed a turn."]);
  tap(table, "a1", "a2");
  assert.deepEqual(statusOf(table).notes, []);
});

test("the first dog's houses, the safe centre and a Defender who is shut in are marked", () => {
  const first = tableOf(under("tunisian 5x5"));
  assert.deepEqual([sceneOf(first).marks.target, sceneOf(first).safeCentre], [["b3", "c2", "c4", "d3"], false]);
  assert.match(statusOf(first).detail, /beside the centre/);
  assert.deepEqual([sceneOf(tableOf(under("seega"))).safeCentre, sceneOf(first).size], [true, 5]);
  const lost = tableOf(under("tunisian 5x5", "4S/5/5/S4/s1S2 a move", "c1-b1"));
  assert.deepEqual(sceneOf(lost).marks.trapped, ["a1"]);
  assert.match(statusOf(lost).detail, /^The Defender cannot move/);
});

test("the choice of rules is remembered, and a rematch keeps the game's own", () => {
  let tab = new Browser().open();
  tab.chooseRuleSet(ruleSetOf({ variant: "seega", size: 5, chains: "none" }));
  tab = tab.reload();
  const { rules } = tab.games.begin(FRIENDS).match.now.state;
  assert.deepEqual([rules.variant, rules.size, rules.chains, rules.stallLimit], ["seega", 5, "none", 30]);
  tab.chooseRuleSet(ruleSetOf({}));
  assert.deepEqual(tab.games.rematch(readyMade).match.now.state.rules, rules);
});

test("every named rule set has ready-made placements", () => {
  for (const rules of NAMED_RULES) {
    const { toPlace, outcome } = new Game({ position: readyMade(ruleSetOf(rules)) ?? "none", rules }).state();
    assert.deepEqual([toPlace, outcome], [{ attacker: 0, defender: 0 }, null]);
  }
});

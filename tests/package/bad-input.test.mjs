import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, KharbgaError } from "kharbga";
import { diagram } from "kharbga/diagram";
import { FORTRESS, gameFrom, projectFile } from "../support/games.mjs";

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const cyclic = {};
cyclic.rules = cyclic;
const explode = () => {
  throw new Error("boom");
};

const HOSTILE = [
  ...[true, -1, 1.5, 2 ** 53, Number.NaN, Number.POSITIVE_INFINITY, 10n, Symbol("s"), () => {}, [], ["c4"]],
  ...[new Map(), new Date(), new Uint8Array(2), Object("c4"), revoked.proxy, cyclic, { toString: explode }],
  Object.defineProperty({}, "level", { get: explode, enumerable: true }),
  new Proxy({}, { ownKeys: explode }),
  ...["h8\n", "\0\n", "\ud800", "x".repeat(3_000_000)],
];

function refusal(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof KharbgaError && error instanceof Error, error);
    assert.match(error.code, /^[a-z]+(-[a-z]+)*$/);
    assert.ok(error.message.length > 10 && error.message.length < 300);
    return error;
  }
  assert.fail(`${call} was accepted`);
}

test("any value to any method is refused, and the game is unchanged", async () => {
  const game = gameFrom(FORTRESS);
  const before = game.record();
  const annotated = Game.fromRecord("c4,e4 (d3,d5)");
  const setup = { dogs: { attacker: ["a1"], defender: ["g7"] }, turn: "attacker", phase: "move" };
  assert.equal(Game.fromSetup(setup).stepCount(), 0);
  const calls = [
    ...["place", "sacrifice", "play", "legalMoves", "resign", "proposal", "acceptsDraw", "perft", "search"].map(
      (name) => (value) => game[name](value),
    ),
    ...["move", "pay"].flatMap((name) => [(value) => game[name](value, "e7"), (value) => game[name]("d7", value)]),
    (value) => game.setTag(value, "x"),
    (value) => game.setTag("Note", value),
    (value) => new Game(value),
    (value) => Game.fromRecord(value),
    ...["position", "rules"].map((name) => (value) => new Game({ [name]: value })),
    ...["stallLimit", "stallResult"].map((name) => (value) => new Game({ rules: { [name]: value } })),
    ...["variant", "size", "firstToPlace", "firstDog", "chains", "shutIn"].map(
      (name) => (value) => new Game({ rules: { [name]: value } }),
    ),
    ...["safeCentre", "sacrifice"].map(
      (name) => (value) => game.withRules({ [name]: value === true ? "true" : value }),
    ),
    ...["playTurn", "playCode", "playout"].map((name) => (value) => game[name](value)),
    (value) => game.play({ notation: value }),
    (value) => game.playout({ seed: value === -1 ? null : value }),
    (value) => game.search({ lines: value }),
    (value) => game.search({ nodes: value }),
    // A level may be a fraction, so one below the range stands in for it.
    (value) => game.search({ level: value === 1.5 ? 0.5 : value }),
    ...["history", "turns", "comment", "at", "withRules"].map((name) => (value) => game[name](value)),
    ...["stallLimit", "stallResult"].map((name) => (value) => game.withRules({ [name]: value })),
    ...["note", "sideLines"].map((name) => (value) => annotated[name](value)),
    ...["setComment", "setMark"].map((name) => (value) => annotated[name](value, null)),
    ...["setMark", "setNote"].map((name) => (value) => annotated[name](0, value)),
    (value) =>
      annotated.setComment(0, typeof value === "string" && value.length < 9 && value.isWellFormed() ? 0 : value),
    (value) => annotated.setNote(0, { text: "", shapes: [value] }),
    (value) => annotated.setSideLine(value, 0, null),
    (value) => annotated.setSideLine(0, value, annotated),
    (value) => annotated.setSideLine(0, 0, value),
    (value) => diagram(value),
    ...["position", "rules", "marks"].map((name) => (value) => diagram({ position: FORTRESS, [name]: value })),
    ...["fromText", "fromSetup", "fromRecords"].map((name) => (value) => Game[name](value)),
    ...["fromRecord", "fromText"].map((name) => (value) => Game[name]("c4", value)),
    ...["position", "rules"].map((name) => (value) => Game.fromRecord("c4", { [name]: value })),
    ...["rules", "turn", "phase"].map((name) => (value) => Game.fromText("c4", { [name]: value })),
    ...["dogs", "turn", "phase", "rules"].map((name) => (value) => Game.fromSetup({ ...setup, [name]: value })),
    (value) => Game.fromSetup({ ...setup, dogs: { attacker: value, defender: ["c4"] }, phase: "open" }),
    (value) => Game.fromSetup({ ...setup, dogs: { attacker: [value], defender: ["c4"] } }),
  ];
  for (const value of HOSTILE) {
    for (const call of calls) refusal(Object.assign(() => call(value), { toString: () => String(call) }));
    await assert.rejects(game.think(value), KharbgaError);
    await assert.rejects(game.think({ signal: value }), { code: "invalid-option", text: "signal" });
  }
  for (const value of [null, undefined])
    for (const name of ["place", "play", "resign", "proposal", "acceptsDraw", "perft", "comment", "at"])
      refusal(() => game[name](value));
  for (const value of [null, undefined]) for (const name of ["fromText", "fromSetup"]) refusal(() => Game[name](value));
  for (const attacker of [new Array(2 ** 32 - 1), Object.defineProperty([], 0, { get: explode })])
    refusal(() => Game.fromSetup({ ...setup, dogs: { attacker, defender: [] } }));
  assert.equal(game.record(), before);
  assert.equal(game.sacrifice("f7").notation, "*f7");
});

test("an unknown option is named", async () => {
  const calls = [
    () => new Game({ lvl: 1 }),
    () => new Game({ rules: { lvl: 1 } }),
    () => new Game().search({ lvl: 1 }),
  ];
  for (const call of calls)
    assert.deepEqual({ ...refusal(call) }, { name: "KharbgaError", code: "unknown-option", text: "lvl" });
  await assert.rejects(new Game().think({ lvl: 1 }), { code: "unknown-option" });
});

test("a zero, negative, huge or non-numeric budget is refused", () => {
  for (const name of ["level", "timeMs", "nodes"]) {
    for (const value of [0, -5, 1e12, Number.POSITIVE_INFINITY, Number.NaN, "3", null]) {
      const { code, text } = refusal(() => new Game().search({ [name]: value }));
      assert.deepEqual([code, text], ["invalid-option", name]);
    }
  }
  for (const level of [0.999, 8.001]) assert.equal(refusal(() => new Game().search({ level })).text, "level");
  for (const seed of [0.5, "1", 2 ** 53]) assert.equal(refusal(() => new Game().search({ seed })).text, "seed");
});

test("a getter that plays on the same game does not lock it", () => {
  const game = new Game();
  const options = Object.defineProperty({}, "level", { enumerable: true, get: () => game.place("c4") && 1 });
  assert.equal(game.search(options).steps.length, 1);
  assert.equal(game.place("e4").house, "e4");
});

test("an error carries the house, the line and the text", () => {
  const error = refusal(() => Game.fromRecord("c4,e4\nd3,c4"));
  assert.deepEqual({ ...error }, { name: "KharbgaError", code: "house-occupied", house: "c4", line: 2, text: "d3,c4" });
  assert.equal(error.message, 'line 2: "d3,c4": that house is occupied (c4)');
  assert.equal(refusal(() => gameFrom("7/7/7/7/7/7/S6 d move").search()).code, "game-over");
});

test("thousands of refusals leave the engine working", () => {
  const game = new Game();
  for (let round = 0; round < 50_000; round++) assert.throws(() => game.place(round));
  assert.equal(game.perft(2), 2256);
});

test("a freed game says so, and can be freed again", () => {
  const game = new Game();
  game.free();
  game.free();
  assert.equal(refusal(() => game.state()).code, "freed");
});

test("the largest records of each kind are read whole", () => {
  const tags = Array.from({ length: 70_000 }, (_, index) => `[T${index} ""]\n`).join("");
  assert.equal(Object.keys(Game.fromRecord(tags).tags()).length, 70_000);
  assert.equal(Game.fromRecord(`c4${" {}".repeat(300_000)}`).history()[0].comment.length, 299_999);
  assert.equal(Game.fromRecord(`[A “${"” ".repeat(200_000)}”]`).tags().A.length, 400_000);
  assert.equal(refusal(() => Game.fromRecord(`{${"é".repeat(600_000)}}`)).code, "text-too-long");
});

test("the manual lists every error code, and no other", () => {
  const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]).sort();
  const engine = /EngineErrorCode = (.*)/.exec(projectFile("www/engine/results.ts"))[1];
  const typed = all(`| ${engine} ${projectFile("www/engine/error.ts")}`, /\| "([a-z-]+)"/g);
  const table = /## Errors\n[^|]*(.*?)\n\n/s.exec(projectFile("docs/interface.md"))[1];
  assert.ok(typed.includes("game-over") && typed.includes("freed"));
  assert.deepEqual(all(table.replace(/^\|[^|]*/gm, ""), /`([a-z-]+)`/g), typed);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { BLOCKADE, CHAIN, FORTRESS, gameFrom, projectFile, selfPlay } from "../support/games.mjs";
import { importSource } from "../support/import-source.mjs";

const { Game, decodeGame, encodeGame, gameBytes, gameFromBytes, linkFormat, linkRecord, playBareStep, readSteps } =
  await importSource(
    'export * from "./www/engine/text.ts"; export * from "./www/engine/game.ts"; export * from "./www/remote/game-code.ts";',
  );

const tagsOf = (bytes) => Buffer.from(bytes.subarray(0, bytes.indexOf(255))).toString();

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

test("a bare step of each kind is played", () => {
  const game = new Game({ position: FORTRESS });
  const played = readSteps("*f7 *f1,d1 e2-e3").map((step) => playBareStep(game, step).notation);
  assert.deepEqual(played, ["*f7", "*d1,f1", "e2-e3"]);
  assert.equal(playBareStep(new Game(), { kind: "place", house: "c4" }).notation, "c4");
});

test("a link's bytes start with the tags that a reader cannot work out, and give the game back", () => {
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
    assert.deepEqual([linkFormat(game), tagsOf(gameBytes(game))], [1, text]);
    assert.equal(gameFromBytes(gameBytes(game)).record(), game.record());
  }
});

test("the bytes of a counted game keep its ending", () => {
  const record = projectFile("tests/data/released/format-2-counted.kharbga");
  const game = Game.fromRecord(record);
  assert.equal(linkFormat(game), 2);
  assert.ok(tagsOf(gameBytes(game)).endsWith('[Result "1-0"][Ending "counted"]'));
  assert.equal(linkRecord(gameFromBytes(gameBytes(game))), record);
});

test("each kind of step has the bytes that the manual gives", () => {
  const stepBytes = (game) => [...gameBytes(game).subarray(gameBytes(game).indexOf(255) + 1)];
  assert.deepEqual(stepBytes(Game.fromRecord("a1,g7")), [196, 244]);
  assert.deepEqual(stepBytes(gameFrom(FORTRESS, ["*f7", "*d1,f1", "e2-e3"])), [245, 41, 246, 21, 35, 4 * 29]);
  const wandering = gameFrom("6s/7/7/7/7/7/S6 a move", ["a1-b1", "g7-g6", "b1-a1"]);
  assert.deepEqual(stepBytes(wandering), [2, 4 * 48 + 1, 4 * 7 + 3]);
  const stopped = Game.fromRecord("g4xf4,stop", { position: CHAIN, rules: { chains: "optional" } });
  assert.deepEqual(stepBytes(stopped), [4 * 45 + 3, 247]);
});

test("a link holds a declared ending in format 1 or 2, as the last release wrote it", () => {
  const samples = ["version-1.json", "version-2.json"].flatMap(
    (name) => JSON.parse(projectFile(`tests/data/released/${name}`)).links,
  );
  for (const { hash, record } of samples) {
    const game = decodeGame(hash.slice(3));
    assert.deepEqual([linkRecord(game), encodeGame(Game.fromRecord(game.record()))], [record, hash.slice(3)]);
  }
  for (const [version, steps] of [
    [1, "1. c4,e4 {noted}"],
    [2, "1. c4,e4!"],
  ]) {
    const code = encodeGame(Game.fromRecord(`${steps} 0-1`));
    assert.deepEqual(
      [code.slice(0, 2), inflateRawSync(Buffer.from(code.slice(2, -8), "base64url")).toString()],
      [`${version}z`, `[Format "Kharbga ${version}"]\n[Result "0-1"]\n[Ending "resigned"]\n\n${steps}\n`],
    );
  }
});

test("a rule set named by Variant and Size travels in a link, and free tags of those names stay free", () => {
  for (const notes of ["", "{noted}"]) {
    const typed = Game.fromRecord(`[Variant "Seega"] [Size "5"] a1,b2 ${notes}`);
    const free = Game.fromRecord(`[Format "Kharbga 1"] [Variant "seega"] [Size "5"] a1,b2 ${notes}`);
    const read = [typed, free].map((game) => decodeGame(encodeGame(game)));
    assert.deepEqual(
      read.map((game) => [game.state().rules.variant, game.state().rules.size, game.tags()]),
      [
        ["seega", 5, {}],
        ["kharbga", 7, { Variant: "seega", Size: "5" }],
      ],
    );
  }
});

test("damaged bytes are refused", () => {
  const cases = [
    [[...Buffer.from("[A"), 255], "invalid-tag"],
    [[], "invalid-argument"],
    [[0xc3, 255], "invalid-argument"],
    [[255, 248], "invalid-argument"],
    [[255, 246, 3], "invalid-argument"],
    [[255, 245, 49], "invalid-argument"],
    // Up from a7, and right from g7.
    [[255, 4 * 6], "invalid-argument"],
    [[255, 4 * 48 + 2], "invalid-argument"],
    [[255, 213, 213], "house-occupied"],
  ];
  for (const [bytes, code] of cases) assert.throws(() => gameFromBytes(Uint8Array.from(bytes)), { code }, `${bytes}`);
});

// Annotated games and diagrams, through the built package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import { diagram } from "kharbga/diagram";
import { errorText } from "kharbga/element";
import { ANNOTATED, CHAIN, FULL_BOARD, LAST_DOG } from "../support/games.mjs";

function refusal(text) {
  try {
    Game.fromRecord(text);
  } catch (error) {
    return error;
  }
}

test("marks, notes and side lines are read, and history follows the main line", () => {
  const game = Game.fromRecord(ANNOTATED);
  assert.deepEqual(
    game.turns().map(({ notation, mark, sideLines }) => [notation, mark, sideLines]),
    [
      ["c4,e4", "!", 0],
      ["d3,d5", null, 1],
      ["b5,f3", null, 0],
    ],
  );
  assert.equal(game.comment(2), "Two houses beside the centre. [%csl Gd3,Gd5]");
  const [line] = game.sideLines(2);
  assert.deepEqual(line.note(2), { text: "", shapes: [{ colour: "R", from: "b4", to: "c4" }] });
  assert.deepEqual([line.startPosition(), line.turns()[1].number], [game.at(2).position(), 2]);
});

test("the same game can be written by its methods", () => {
  const game = Game.fromRecord("c4,e4 d3,d5 b5,f3");
  const line = Game.fromRecord("d3,b4 d5,c3", { position: game.at(2).position() });
  line.setMark(1, "?!");
  line.setComment(2, "[%cal Rb4c4]");
  game.setSideLine(2, 0, line);
  game.setMark(0, "!");
  const shapes = ["d3", "d5"].map((from) => ({ colour: "G", from, to: null }));
  game.setNote(2, { text: "Two houses beside the centre.", shapes });
  line.undo();
  assert.equal(game.record(), Game.fromRecord(ANNOTATED).record());
  game.setSideLine(0, 0, game);
  assert.equal(game.sideLines(0)[0].stepCount(), 6);
  game.setComment(2, null);
  assert.equal(game.comment(2), null);
});

test("records that are joined are a file of several games", () => {
  const records = [ANNOTATED, "", "a1 0-1"].map((text) => Game.fromRecord(text).record());
  assert.deepEqual(
    Game.fromRecords(records.join("\n")).map((game) => game.record()),
    records,
  );
});

test("a file of too many games is refused for their number, and one of too much text for its size", () => {
  const small = Game.fromRecord("c4,e4").record();
  const named = Game.fromRecord(`[Event "${"x".repeat(100)}"] c4,e4 {é} 0-1`).record();
  const refused = (text) => {
    try {
      for (const game of Game.fromRecords(text)) game.free();
    } catch (error) {
      return error;
    }
  };
  assert.equal(refused(small.repeat(10_000)), undefined);
  const files = [small.repeat(10_001), named.repeat(10_001), named.repeat(50_000), "c4 1-0 ".repeat(200_000)];
  for (const text of files) assert.equal(refused(text).code, "too-many-games");
  for (const text of [named.repeat(10_000), `{${"é".repeat(5_000_000)}}`])
    assert.equal(refused(text).code, "text-too-long");
  const error = refused(files[0]);
  assert.equal(errorText(error, "en"), "A file holds 10,000 games at most.");
  assert.match(errorText(error, "fr"), /10\s000 parties/);
  assert.match(errorText(error, "ar"), /10000.* مباراة/);
});

test("the longest record of a draw in format 1 is written with its closing result, and read back", () => {
  const record = (padding) =>
    `[Format "Kharbga 1"]\n[A "${"x".repeat(padding)}"]\n[Result "1/2-1/2"]\n[Ending "agreed"]\n\n1. c4\n`;
  const written = Game.fromRecord(record(999_998 - record(0).length)).record();
  assert.deepEqual([written.length, written.slice(-14)], [1_000_006, "1. c4 1/2-1/2\n"]);
  for (const game of [Game.fromRecord(written), Game.fromText(written), ...Game.fromRecords(written)])
    assert.ok(game.record() === written);
  assert.equal(refusal(record(999_999 - record(0).length)).code, "text-too-long");
});

test("a record cut short and a title are named as such, in each language", () => {
  const cut = refusal(Game.fromRecord("g4xf4", { position: LAST_DOG }).record().slice(0, -7));
  const titled = refusal('Final, round 2\n[Event "Cup"]\n1. c4,e4');
  assert.deepEqual(
    [cut.code, cut.detail, titled.code, titled.detail],
    ["result-mismatch", "cut-short", "invalid-step", "title"],
  );
  assert.match(errorText(cut, "en"), /cut short/);
  assert.match(errorText(cut, "fr"), /tronqué/);
  assert.match(errorText(titled, "ar"), /Final, round 2.*فوق الوسوم/);
});

test("a full board round an empty centre that is set up as a battle is its opening", () => {
  const { dogs } = new Game({ position: FULL_BOARD }).state();
  for (const game of [
    Game.fromSetup({ dogs, turn: "attacker", phase: "move" }),
    Game.fromText(`${FULL_BOARD} a`, { turn: "attacker", phase: "move" }),
  ]) {
    assert.equal(game.position(), `${FULL_BOARD} a open 0`);
    assert.notDeepEqual(game.search({ nodes: 20_000, seed: 1 }).steps, ["e4xd4", "d4xd3"]);
  }
});

test("a diagram is one line of SVG that says what it shows, and no verdict", () => {
  const svg = diagram({ position: "3s1s1/4sss/7/7/7/7/7 d move", marks: "f7 Rc4d4", caption: '<b>"A" & *B*\n\0' });
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" [^\n]*role="img"[^\n]*<\/svg>$/);
  assert.match(
    svg,
    /<title>&lt;b&gt;&quot;A&quot; &amp; .*Defender: d7, e6, f6, f7, g6. f7: green ring. c4: red arrow to d4.<\/title>/,
  );
  assert.doesNotMatch(svg, /wins|<b>|\0| (id|class|style|href)=/);
  assert.match(diagram({ position: CHAIN, lang: "ar-TN" }), /lang="ar".*المهاجم/);
  assert.ok(diagram({ position: FULL_BOARD }).length < 4000);

  const small = "S4/s4/1Ss1S/5/5 a move";
  assert.equal(diagram({ position: small, rules: "seega" }), diagram({ position: small, rules: { variant: "seega" } }));
  assert.notEqual(diagram({ position: small, rules: "seega" }), diagram({ position: small }));
  assert.throws(() => diagram({ position: small, marks: "g7" }), { code: "off-board", house: "g7" });
  assert.throws(() => diagram({ position: small, arrows: "" }), { code: "unknown-option" });
});

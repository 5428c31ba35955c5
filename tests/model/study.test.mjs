// Writing an annotated game, and looking through one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ANNOTATED, BLOCKADE, bodyOf, CHAIN } from "../support/games.mjs";
import { model, sceneOf, statusOf, stepsOf, tap, tapStep } from "../support/model.mjs";

const { Game, Study, showSpot, spotOf } = model;

function studyOf(record, spot = "") {
  const study = new Study(Game.fromRecord(record));
  showSpot(study.book, spot);
  return study;
}
const written = ({ book }) => [bodyOf(book.match.game.record()), spotOf(book.cursor)];

test("a turn that differs becomes a side line once it is whole, and one that is known is followed", () => {
  const study = studyOf("c4,e4 d3,d5", "2");
  tap(study.table, "a1");
  assert.deepEqual([study.ahead, ...written(study)], [true, "1. c4,e4 d3,d5", "2"]);
  tap(study.table, "a2", "g7");
  assert.deepEqual(written(study), ["1. c4,e4 d3,d5 (a1,a2 2. g7)", "2.0-3"]);
  for (const [from, houses, spot] of [
    ["2", "a2 a1", "2.0-2"],
    ["2.0-0", "d5 d3", "4"],
    ["2.0-1", "a2", "2.0-2"],
  ]) {
    showSpot(study.book, from);
    tap(study.table, ...houses.split(" "));
    assert.deepEqual(written(study), ["1. c4,e4 d3,d5 (a1,a2 2. g7)", spot]);
  }
  showSpot(study.book, "2.0-1");
  tap(study.table, "b1", "b2", "b3");
  showSpot(study.book, "2.1-2");
  tap(study.table, "f1", "f2");
  assert.deepEqual(written(study), ["1. c4,e4 d3,d5 (a1,a2 2. g7) (a1,b1 2. b2,b3 (2. f1,f2))", "2.1-2.0-2"]);
  assert.deepEqual(stepsOf(study.table), ["c4", "e4", "a1", "b1", "f1", "f2"]);
});

test("a line is promoted or removed with its notes, and every edit can be undone", () => {
  const first = "1. c4,e4 d3,d5? {x} ({or} a1,a2! 2. g7,g6 {y} (2. f1,f2)) (b1,b2) 2. b5,f3 (2. c1,c2)";
  const study = studyOf(first, "2.0-4");
  study.promote();
  const promoted = "1. c4,e4 a1,a2! {or} (d3,d5? {x} 2. b5,f3 (2. c1,c2)) (b1,b2) 2. g7,g6 {y} (2. f1,f2)";
  assert.deepEqual(written(study), [promoted, "6"]);
  study.remove();
  assert.match(written(study)[0], /\(b1,b2\) 2\. f1,f2$/);
  showSpot(study.book, "2.1-2");
  study.remove();
  assert.deepEqual(written(study), ["1. c4,e4 a1,a2! {or} (d3,d5? {x} 2. b5,f3 (2. c1,c2)) 2. f1,f2", "2"]);
  study.remove();
  assert.deepEqual([...written(study), stepsOf(study.table)], ["", "0", []]);
  while (study.canUndo) study.undo();
  assert.deepEqual([...written(study), stepsOf(study.table).length], [first, "2.0-4", 6]);
});

test("marks, words and shapes go to the turn that is shown, and typing is undone as one edit", () => {
  const study = studyOf("c4,e4 d3,d5 (a1,a2)", "2.0-2");
  const arrow = { colour: "R", from: "a1", to: "c3" };
  study.setMark("?!");
  for (const shape of [arrow, { ...arrow, to: null }, { ...arrow, colour: "B" }, { ...arrow, to: null }])
    study.toggleShape(shape);
  for (const text of ["F", "Fa", "Far"]) study.setNote({ ...study.note, text });
  assert.equal(written(study)[0], "1. c4,e4 d3,d5 (a1,a2?! {Far [%cal Ba1c3]})");
  study.undo();
  assert.deepEqual(study.note, { text: "", shapes: [{ ...arrow, colour: "B" }] });
});

test("the engine's line is only looked at, until it is kept or played on from", () => {
  const study = studyOf(`[Position "${CHAIN}"] g4-g5`, "0");
  study.preview(["g4xf4", "f4xf5", "f5xf6", "a1-a2"], 3);
  assert.deepEqual([written(study)[0], stepsOf(study.table).length], ["1. g4-g5", 4]);
  tapStep(study.table, "d4-d3");
  assert.deepEqual(written(study), ["1. g4-g5 (1. g4xf4xf5xf6 a1-a2 2. d4-d3)", "0.0-5"]);
});

test("play after a resignation leaves the result standing, and an edit that does not fit is refused", () => {
  const study = studyOf("c4,e4 1-0");
  tap(study.table, "d3", "d5");
  assert.deepEqual(
    [written(study)[0], study.book.match.now.state.outcome.reason],
    ["1. c4,e4 (1. c4,e4 d3,d5) 1-0", "resigned"],
  );
  const refusals = [];
  study.refusals.on(({ code }) => refusals.push(code));
  study.setNote({ text: "x".repeat(999_999), shapes: [] });
  assert.deepEqual([refusals, ...written(study)], [["text-too-long"], "1. c4,e4 (1. c4,e4 d3,d5) 1-0", "0.0-4"]);
});

test("an address of a place that the game does not have is ignored", () => {
  for (const spot of ["2.1-1", "3.0-1", "9.0-1", "x", "-1", "2.0-", `${"9".repeat(30)}.0-1`])
    assert.equal(spotOf(studyOf(ANNOTATED, spot).book.cursor), "6", spot);
});

test("a replay shows each comment's words and shapes, and Back leaves a side line where it began", () => {
  const { book } = studyOf(`{Opening.} ${ANNOTATED}`, "0");
  assert.equal(statusOf(book).detail, "Opening.");
  book.show(2);
  assert.deepEqual([statusOf(book).detail, sceneOf(book).shapes.length], ["Two houses beside the centre.", 2]);
  book.show(2, [[2, 0]]);
  assert.deepEqual(
    [book.cursor.depth, sceneOf(book).dogs.defender, sceneOf(book).shapes[0].to],
    [4, ["b4", "d3"], "c4"],
  );
  book.back();
  book.back();
  assert.equal(spotOf(book.cursor), "2");
});

test("a blockade's notice stands beside the author's comment", () => {
  const { detail, notes } = statusOf(studyOf(`[Position "${BLOCKADE}"] g4xf4 {Shut in.} b1-c1`, "1").book);
  assert.equal(detail, "Shut in.");
  assert.match(notes[0], /^Blockade/);
});

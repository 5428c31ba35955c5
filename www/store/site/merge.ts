// Merges records of one game without losing anything: the further line, with the names and notes of each.
import { Game, type Note } from "../../index.js";
import { addSideLine } from "../../play/lines.js";
import { borrow, inSideLines, refusalOf } from "../../shared/games.js";

/** A record, and those that it was merged from. */
export type Merged = { record: string; from: string[] };

/** The two records differ in one place. */
class Conflict extends Error {}

function agreed<T>(first: T | null | undefined, second: T): T {
  if (first && first !== second) throw new Conflict();
  return second;
}

function mergeNotes(first: Note, second: Note): Note {
  const [shorter, longer] = [first.text, second.text].sort((a, b) => a.length - b.length) as [string, string];
  if (!longer.includes(shorter)) throw new Conflict();
  const added = second.shapes.filter(({ from, to, colour }) => {
    const present = first.shapes.find((shape) => shape.from === from && shape.to === to);
    agreed(present?.colour, colour);
    return !present;
  });
  return { text: longer, shapes: [...first.shapes, ...added] };
}

/** An ending counts as a step, so a game that went on instead of ending is another line. */
function leadsTo(earlier: Game, later: Game): boolean {
  const start = (game: Game): string => {
    const steps = game.history().slice(0, earlier.stepCount());
    return JSON.stringify([game.startPosition(), game.state().rules, steps.map((step) => step.notation)]);
  };
  const end = (game: Game): string => JSON.stringify([game.stepCount(), game.outcome()]);
  return start(earlier) === start(later) && (!earlier.outcome() || end(earlier) === end(later));
}

function mergeSideLine(game: Game, start: number, line: Game): void {
  const present = inSideLines(game, start, (lines) => lines.map((other) => other.record()));
  const merged = present.map((other) => mergeRecords(other, line.record()));
  if (merged.some((record, index) => record === present[index])) return;
  const index = merged.findIndex(Boolean);
  if (index < 0) addSideLine(game, start, line);
  else borrow(Game.fromRecord(merged[index] as string), (whole) => game.setSideLine(start, index, whole));
}

/** Adds the tags and notes of `source` to a game that has all its steps. */
function addNotes(game: Game, source: Game): void {
  const tags = new Map(Object.entries(game.tags()));
  for (const [name, value] of Object.entries(source.tags())) game.setTag(name, agreed(tags.get(name), value));
  for (let count = 0; count <= source.stepCount(); count++) {
    if (source.comment(count) === null) continue;
    const note = mergeNotes(game.note(count), source.note(count));
    if (JSON.stringify(note) !== JSON.stringify(game.note(count))) game.setNote(count, note);
  }
  const turns = game.turns();
  for (const [index, { start, mark }] of source.turns().entries()) {
    if (mark) game.setMark(start, agreed(turns[index]?.mark, mark));
    inSideLines(source, start, (lines) => {
      for (const line of lines) mergeSideLine(game, start, line);
    });
  }
}

/** Nothing if their steps part, if they disagree, or if together they are too long for a record. */
function mergeRecords(first: string, second: string): string | undefined {
  const merge = (further: Game, other: Game): string | undefined => {
    if (!leadsTo(other, further)) return undefined;
    addNotes(further, other);
    return further.record();
  };
  try {
    return borrow(Game.fromRecord(first), (a) => borrow(Game.fromRecord(second), (b) => merge(a, b) ?? merge(b, a)));
  } catch (error) {
    if (!(error instanceof Conflict)) refusalOf(error);
    return undefined;
  }
}

/** Whether `whole` has everything that `part` has. */
export function holds(whole: string, part: string): boolean {
  return whole === part || mergeRecords(whole, part) === whole;
}

/** As few records as hold everything in these. The answer does not depend on their order. */
export function mergeAll(records: string[]): Merged[] {
  const distinct = [...new Set(records)].sort();
  // Of two that hold each other, the first stays.
  const needed = distinct.filter(
    (record) => !distinct.some((other) => holds(other, record) && (other < record || !holds(record, other))),
  );
  const groups: Merged[] = [];
  for (const record of needed) {
    const merged = groups.map((group) => mergeRecords(group.record, record));
    const index = merged.findIndex(Boolean);
    const group = groups[index];
    if (group) groups[index] = { record: merged[index] as string, from: [...group.from, record] };
    else groups.push({ record, from: [record] });
  }
  return groups;
}

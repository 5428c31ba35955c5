// Writes a review into its game, as marks, comments and side lines like any author's.
import type { Game, Note, Side, Turn } from "kharbga";
import { borrow, inSideLines, refusalOf } from "../../shared/games.js";
import type { MoreStrings } from "../strings/en/more.js";
import { type Branch, type Commentary, type CommentedLine, commentOn } from "./commentary.js";
import { fresh } from "./lines.js";
import type { Mistake, Review } from "./review.js";

/** A mistake as it stands in the annotated game. `sideLines` numbers its lines among the turn's, if they fit. */
export type Finding = Commentary & {
  mistake: Mistake;
  turn: Turn;
  decisive: boolean;
  sideLines: Partial<Record<Branch, number>>;
};

/** A game that is as long as a record can be has no room for more. */
function ifRoom<T>(write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    const { code } = refusalOf(error);
    if (code !== "too-many-steps" && code !== "text-too-long") throw error;
  }
}

/** Adds the line unless it is there already, as in a game that has been reviewed before. Gives its number. */
function addLine(game: Game, before: Game, start: number, { steps, notes }: CommentedLine): number {
  const present = inSideLines(game, start, (lines) => lines.map((line) => line.history().map((step) => step.notation)));
  const same = present.findIndex((other) => String(other) === String(steps));
  if (same >= 0) return same;
  borrow(fresh(before), (line) => {
    for (const step of steps) line.play(step);
    for (const [count, note] of notes) line.setNote(count, note);
    game.setSideLine(start, present.length, line);
  });
  return present.length;
}

function addNote(game: Game, count: number, { text, shapes }: Note): void {
  const written = game.note(count);
  const drawn = new Set(written.shapes.map(({ from, to }) => from + to));
  game.setNote(count, {
    text: written.text.includes(text) ? written.text : `${written.text} ${text}`.trim(),
    shapes: [...written.shapes, ...shapes.filter(({ from, to }) => !drawn.has(from + to))],
  });
}

/**
 * Changes `game`, and keeps whatever an author has written in it. Both turns are drawn on the position before a
 * mistake; the words, and the reply, come after it.
 */
export function annotate(game: Game, { mistakes, decisive }: Review, t: MoreStrings["review"], mine?: Side): Finding[] {
  const turns = game.turns();
  return mistakes.map((mistake) => {
    const turn = turns[mistake.index] as Turn;
    // The next mistake's drawing would lie on the same board.
    const crowded = mistakes.some(({ index }) => index === mistake.index + 1);
    return borrow(game.at(turn.start), (before) => {
      const commentary = commentOn(before, mistake, t, mine);
      const { mark, chances, why, choices, reply, lines } = commentary;
      ifRoom(() => {
        game.setMark(turn.start, turn.mark ?? mark);
        addNote(game, turn.start, { text: "", shapes: choices });
        addNote(game, turn.end, { text: `${chances} ${why}`, shapes: crowded ? [] : reply });
      });
      const add = (line: CommentedLine): number | undefined => ifRoom(() => addLine(game, before, turn.start, line));
      const sideLines = { played: add(lines.played), better: add(lines.better) };
      return { ...commentary, mistake, turn, decisive: mistake.index === decisive, sideLines };
    });
  });
}

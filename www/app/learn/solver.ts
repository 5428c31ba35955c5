// What is known of the player as a solver, and where "Next puzzle" leads.
import { computed } from "@preact/signals";
import { address } from "../addresses.js";
import { usualLevel } from "../review/usual-level.js";
import { progress, store, stored } from "../state/site.js";
import { today } from "../state/today.js";
import { dueMistake, fittingPuzzle } from "./next-puzzle.js";
import { type OwnPuzzle, ownPuzzles } from "./own-puzzles.js";
import { type Puzzle, progressName, type Theme } from "./puzzles.js";

const practice = stored(() => store.practice.get());
const solvedNames = computed(() => new Set(progress.value.puzzles));
const storedMistakes = stored(() => store.practice.get().mistakes);

export const mistakes = computed(() => ownPuzzles(storedMistakes.value));

export const isSolved = (puzzle: Puzzle): boolean => solvedNames.value.has(progressName(puzzle));

const ownAddress = ({ id }: OwnPuzzle): string => `${address.puzzles("mine")}/${id}`;

/** The player's own mistakes come first, but never two in a row, and not within a theme. */
export function nextPuzzle(theme?: Theme, current?: Puzzle | OwnPuzzle): Puzzle | OwnPuzzle {
  const solver = { level: usualLevel(), progress: progress.value, practice: practice.value };
  // Reading `today` has a screen that was left open choose again in the morning.
  const now = new Date(Math.max(Number(today.value), Date.now()));
  if (current && "id" in current) return fittingPuzzle(solver, now, theme);
  const ids = theme ? [] : mistakes.value.map(({ id }) => id);
  const due = dueMistake(solver, ids, now);
  return mistakes.value.find(({ id }) => id === due) ?? fittingPuzzle(solver, now, theme, current);
}

export function addressOf(puzzle: Puzzle | OwnPuzzle, theme?: Theme): string {
  return "id" in puzzle ? ownAddress(puzzle) : address.puzzles(theme, puzzle.number);
}

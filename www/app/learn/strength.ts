// How strong the player is at puzzles, on the scale of the computer's levels.
import type { Practice } from "../../store/site/practice.js";
import type { Progress } from "../../store/site/progress.js";
import { PUZZLES, type Puzzle, progressName } from "./puzzles.js";

const GRADE_LEVELS = { easy: 1.5, medium: 4, hard: 6.5 };
/** A player this much stronger than a puzzle is taken to solve it about three times in four. */
const SPREAD = 1.2;

/** `level` is the player's against the computer. */
export type Solver = { level: number; progress: Progress; practice: Practice };

/** Within a grade, a longer solution is harder. */
export function difficultyOf({ grade, solution }: Puzzle): number {
  return GRADE_LEVELS[grade] + 0.2 * (Math.min(solution.length, 8) - 4);
}

/** From the level, each first try moves it by how unexpected it was, as in Elo's ratings. */
export function strengthOf({ level, progress, practice }: Solver): number {
  const solved = new Set(progress.puzzles);
  const tries = PUZZLES.flatMap((puzzle) => {
    const name = progressName(puzzle);
    // Earlier releases stored only that a puzzle was solved, perhaps with help.
    const tried = practice.tries[name] ?? (solved.has(name) && { points: 0.75, first: 0 });
    return tried ? [{ ...tried, difficulty: difficultyOf(puzzle) }] : [];
  });
  return tries
    .sort((a, b) => a.first - b.first)
    .reduce((now, { points, difficulty }) => now + points - 1 / (1 + Math.exp((difficulty - now) / SPREAD)), level);
}

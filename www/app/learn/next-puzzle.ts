// Chooses what "Next puzzle" sets.
import { dailyPuzzle, PUZZLES, type Puzzle, progressName, type Theme } from "./puzzles.js";
import { difficultyOf, type Solver, strengthOf } from "./strength.js";

/** What was missed comes back on another day, once its answer is no longer fresh. */
const REST_MS = 16 * 3_600_000;
/** Puzzles are set a little below the player's strength, so that most are solved. */
const EASE = 0.5;
/** Any puzzle this near the best fit will do, so that themes vary. */
const LEEWAY = 0.6;
/** The files keep like with like, so the puzzles are gone through in steps of a large prime. */
const MIXING_STRIDE = 7919;

const placeOf = ({ number }: Puzzle): number => (number * MIXING_STRIDE) % PUZZLES.length;

/** Those that pass `test`, or all if none does. */
function preferring(puzzles: Puzzle[], test: (puzzle: Puzzle) => boolean): Puzzle[] {
  const passing = puzzles.filter(test);
  return passing.length > 0 ? passing : puzzles;
}

/** An unsolved puzzle near the player's strength. `current` is the one on the board. */
export function fittingPuzzle(solver: Solver, now: Date, theme?: Theme, current?: Puzzle): Puzzle {
  const [solved, daily] = [new Set(solver.progress.puzzles), dailyPuzzle(now)];
  const lastTried = (puzzle: Puzzle): number => solver.practice.tries[progressName(puzzle)]?.last ?? 0;
  const wishes: ((puzzle: Puzzle) => boolean)[] = [
    ({ themes }) => !theme || themes.includes(theme),
    (puzzle) => puzzle !== current,
    (puzzle) => !solved.has(progressName(puzzle)),
    (puzzle) => Number(now) - lastTried(puzzle) > REST_MS,
    (puzzle) => puzzle !== daily,
  ];
  const open = wishes.reduce(preferring, PUZZLES);
  const wanted = strengthOf(solver) - EASE;
  const misfit = (puzzle: Puzzle): number => Math.abs(difficultyOf(puzzle) - wanted);
  const least = Math.min(...open.map(misfit));
  const fitting = open.filter((puzzle) => misfit(puzzle) <= least + LEEWAY).sort((a, b) => placeOf(a) - placeOf(b));
  // Going on from the last one, so that skipping never turns between two.
  const last = current ?? PUZZLES.reduce((a, b) => (lastTried(b) > lastTried(a) ? b : a));
  return fitting.find((puzzle) => placeOf(puzzle) > placeOf(last)) ?? (fitting[0] as Puzzle);
}

/** Which of `ids` is to be set again now, if any: the newest that is unsolved and has rested. */
export function dueMistake({ practice }: Solver, ids: string[], now: Date): string | undefined {
  const due = Object.entries(practice.mistakes).filter(
    ([id, { solved, seen }]) => ids.includes(id) && !solved && Number(now) - seen > REST_MS,
  );
  return due.sort(([, a], [, b]) => b.added - a.added)[0]?.[0];
}

// How the player fared at each puzzle, and the mistakes of their own that are set as puzzles.
import { type Fields, type Format, numberOr, oneOf } from "../format.js";

const MOST_MISTAKES = 40;

/** `points` are for the first try alone: 1, a half after a hint, or 0. `first` and `last` are times. */
export type Try = { points: number; first: number; last: number };

/** `record` holds the position and the better turn. `seen` is when it was last set, or 0. */
export type OwnMistake = { record: string; played: string; added: number; seen: number; solved: boolean };

/** Tries are under the names that progress has. */
export type Practice = { tries: Record<string, Try>; mistakes: Record<string, OwnMistake> };

function readEach<T>(stored: unknown, read: (fields: Fields) => T): Record<string, T> {
  const entries = Object.entries(stored ?? {}).filter(([, fields]) => fields && typeof fields === "object");
  return Object.fromEntries(entries.map(([name, fields]) => [name, { ...fields, ...read(fields) }]));
}

export const PRACTICE: Format<Practice> = {
  migrations: [],
  read: ({ tries, mistakes }) => ({
    tries: readEach(tries, ({ points, first, last }) => ({
      points: oneOf([0, 0.5, 1], points),
      first: numberOr(0, first),
      last: numberOr(0, last),
    })),
    mistakes: readEach(mistakes, ({ record, played, added, seen, solved }) => ({
      record: String(record),
      played: String(played),
      added: numberOr(0, added),
      seen: numberOr(0, seen),
      solved: solved === true,
    })),
  }),
};

/** Of too many mistakes, those that are solved go first, and then the oldest. */
export function mergePractice(own: Practice, other: Practice): Practice {
  const [tries, mistakes] = [{ ...own.tries }, { ...own.mistakes }];
  for (const [name, theirs] of Object.entries(other.tries)) {
    const ours = tries[name] ?? theirs;
    tries[name] = { ...(theirs.first < ours.first ? theirs : ours), last: Math.max(ours.last, theirs.last) };
  }
  for (const [name, theirs] of Object.entries(other.mistakes)) {
    const ours = mistakes[name] ?? theirs;
    mistakes[name] = { ...ours, seen: Math.max(ours.seen, theirs.seen), solved: ours.solved || theirs.solved };
  }
  const ranked = Object.entries(mistakes).sort(([, a], [, b]) => +a.solved - +b.solved || b.added - a.added);
  return { tries, mistakes: Object.fromEntries(ranked.slice(0, MOST_MISTAKES)) };
}

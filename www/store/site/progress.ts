// The lessons finished and puzzles solved. Puzzles are known by the position that they were first set from, so a new set loses nothing.
import type { Format } from "../format.js";
import type { StoredValue } from "./stored-value.js";

/** `days` are those on which the puzzle of the day was solved, as `2027-03-01`. */
export type Progress = { lessons: string[]; puzzles: string[]; days: string[] };

const names = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((name) => typeof name === "string") : [];
const union = (first: string[], second: string[]): string[] => [...new Set([...first, ...second])];

export const PROGRESS: Format<Progress> = {
  migrations: [],
  read: ({ lessons, puzzles, days }) => ({ lessons: names(lessons), puzzles: names(puzzles), days: names(days) }),
};

export function mergeProgress(own: Progress, other: Progress): Progress {
  return {
    lessons: union(own.lessons, other.lessons),
    puzzles: union(own.puzzles, other.puzzles),
    days: union(own.days, other.days),
  };
}

export function markDone(progress: StoredValue<Progress>, kind: keyof Progress, name: string): void {
  progress.update({ [kind]: union(progress.get()[kind], [name]) });
}

// The lessons finished and puzzles solved. Puzzles are known by the position that they were first set from, so a new set loses nothing.
import type { Format } from "../format.js";
import type { StoredValue } from "./stored-value.js";

export type Progress = { lessons: string[]; puzzles: string[] };

const names = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((name) => typeof name === "string") : [];
const union = (first: string[], second: string[]): string[] => [...new Set([...first, ...second])];

export const PROGRESS: Format<Progress> = {
  migrations: [],
  read: ({ lessons, puzzles }) => ({ lessons: names(lessons), puzzles: names(puzzles) }),
};

export function mergeProgress(own: Progress, other: Progress): Progress {
  return { lessons: union(own.lessons, other.lessons), puzzles: union(own.puzzles, other.puzzles) };
}

export function markDone(progress: StoredValue<Progress>, kind: keyof Progress, name: string): void {
  progress.update({ [kind]: union(progress.get()[kind], [name]) });
}

// The lessons finished and puzzles solved. Puzzles are known by their position, so a new set loses nothing.
import { read, write } from "./shelf.js";

type Progress = { lessons: string[]; puzzles: string[] };

let known: Progress = { lessons: [], puzzles: [] };

function names(value: unknown): string[] {
  if (!Array.isArray(value) || value.some((name) => typeof name !== "string")) throw new Error("not a list of names");
  return value;
}

/** This tab's progress together with what is stored, which another tab may have added to. */
export function progress(): Progress {
  const stored = read(
    "progress",
    (value): Progress => ({ lessons: names(value.lessons), puzzles: names(value.puzzles) }),
  );
  const merged = (kind: keyof Progress): string[] => [...new Set([...known[kind], ...(stored?.[kind] ?? [])])];
  known = { lessons: merged("lessons"), puzzles: merged("puzzles") };
  return known;
}

export function markDone(kind: keyof Progress, name: string): void {
  known[kind].push(name);
  write("progress", progress());
}

// Writes down how the player fares. Each note is merged with what is stored, as an import is.
import { mergePractice, type OwnMistake, type Practice } from "../../store/site/practice.js";
import type { StoredValue } from "../../store/site/stored-value.js";

type Stored = StoredValue<Practice>;

function add(stored: Stored, more: Partial<Practice>): void {
  stored.update(mergePractice(stored.get(), { tries: {}, mistakes: {}, ...more }));
}

/** Only a puzzle's first try keeps its points. */
export function noteTry(stored: Stored, name: string, points: number, now = Date.now()): void {
  add(stored, { tries: { [name]: { points, first: now, last: now } } });
}

export function keepMistakes(stored: Stored, mistakes: Record<string, OwnMistake>): void {
  if (Object.keys(mistakes).length > 0) add(stored, { mistakes });
}

export function noteMistakeSeen(stored: Stored, id: string, solved: boolean, now = Date.now()): void {
  const mistake = stored.get().mistakes[id];
  if (mistake) add(stored, { mistakes: { [id]: { ...mistake, seen: now, solved } } });
}

// Earlier releases had room for one analysis, under a key of its own. It moves into the library.
import { type Format, parse, serialise } from "../format.js";
import { SAVED_GAME } from "../saved-game.js";
import { ANALYSIS, PREFIX } from "./keys.js";

export const LAST_ANALYSIS_KEY = `${PREFIX}analysis`;

const LAST_ANALYSIS: Format<{ id: string; record: unknown }> = {
  migrations: [],
  read: ({ id, record }) => ({ id: String(id).replace(/[^\w-]/g, ""), record }),
};

/** The key and the text that it has in the library. */
export function migratedAnalysis(text: string | null): [key: string, text: string] | undefined {
  const { value } = parse(text, LAST_ANALYSIS);
  return value && [ANALYSIS + value.id, serialise({ record: value.record, updated: Date.now() }, SAVED_GAME)];
}

// A stored game, for the element and the site alike.
import { Game } from "../index.js";
import { DEFAULT_LEVEL, LEVELS, type Players } from "../play/seats.js";
import { refusalOf, SIDES } from "../shared/games.js";
import { type Fields, type Format, numberOr, oneOf, parse, type Reading } from "./format.js";

export type SavedGame = Players & {
  record: string;
  /** Milliseconds since 1970. */
  updated: number;
  /** Rises with every save, so that a tab can tell a later state from a conflicting one. */
  revision: number;
};

export function readPlayers({ opponent, side, level }: Fields): Players {
  return {
    opponent: oneOf(["computer", "human"] as const, opponent),
    side: oneOf(SIDES, side),
    level: numberOr(DEFAULT_LEVEL, level, 1, LEVELS.length),
  };
}

export const SAVED_GAME: Format<SavedGame> = {
  migrations: [],
  read(fields) {
    const { record, updated, revision } = fields;
    if (typeof record !== "string") throw new Error("there is no record");
    return { ...readPlayers(fields), record, updated: numberOr(0, updated), revision: numberOr(0, revision) };
  },
};

/** `game` is there if the record could be read, and is the caller's to free. */
export type Opened = Reading<SavedGame> & { game?: Game };

export function openSaved(text: string | null): Opened {
  const reading = parse(text, SAVED_GAME);
  try {
    return { ...reading, game: reading.value && Game.fromRecord(reading.value.record) };
  } catch (error) {
    const { code } = refusalOf(error);
    // No fault of the record's, which must not be set aside for it.
    if (code === "out-of-memory") throw error;
    return { fields: reading.fields, newer: code === "unsupported-format" };
  }
}

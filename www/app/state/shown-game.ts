// The game that a screen's address shows, as it stands now.
import { useMemo } from "preact/hooks";
import type { Entry } from "../../store/site/library.js";
import { games, store } from "./site.js";
import { type Summary, summaryOf, summaryOfCode, summaryOfEntry } from "./summary.js";
import { track } from "./track.js";

/** `saved` is there if the game is the player's own. */
export type ShownGame = Summary & { saved?: Omit<Entry, "record" | "revision" | "isAnalysis"> };

/** The current game or the library's if `key` names it, and else the one in `code`. */
export function useShownGame(code: string, key = ""): ShownGame {
  track(store.storage.changes);
  // After a reload, so that the computer still answers.
  const current = key && games.current().key === key ? games.current() : undefined;
  const entry = key ? store.library.entry(key) : undefined;
  const summary = useMemo(
    () =>
      (current ? summaryOf(current.match.game) : entry && summaryOfEntry(store.library, key)) ?? summaryOfCode(code),
    [code, current?.match.now, entry?.record],
  );
  return { ...summary, saved: entry ?? (current && { ...current.details, key, updated: Date.now() }) };
}

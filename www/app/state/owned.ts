// Whatever holds WebAssembly memory for a screen is made here, and released when the screen goes.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Match } from "../../play/match.js";
import { NOBODY } from "../../play/seats.js";
import { Table } from "../../play/table.js";
import { decodeGame } from "../../remote/game-code.js";
import { bySide } from "../../shared/games.js";

/** Makes a value when the component first shows, and releases it when the component goes. */
export function useOwned<T>(make: () => T, release: (owned: T) => void): T {
  const owned = useMemo(make, []);
  useLayoutEffect(() => () => release(owned), []);
  return owned;
}

/** Fires when the component goes. */
export function useLifetime(): AbortSignal {
  return useOwned(
    () => new AbortController(),
    (lifetime) => lifetime.abort(),
  ).signal;
}

/** A table for looking at the game in a link's code. */
export function replayTable(code: string): Table {
  return new Table(
    new Match(
      decodeGame(code),
      bySide(() => NOBODY),
    ),
    true,
  );
}

/** The same for as long as the component shows. It follows a change of code. */
export function useReplay(code: string, setUp?: (table: Table) => void): Table {
  const table = useMemo(() => {
    const made = replayTable(code);
    setUp?.(made);
    return made;
  }, [code]);
  useLayoutEffect(() => () => table.match.park(), [table]);
  return table;
}

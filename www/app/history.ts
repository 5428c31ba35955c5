// The browser's history: going to an address, and what a screen keeps in its entry for Back and a reload.
import { useLayoutEffect, useState } from "preact/hooks";

/** Browsers limit how often the history is written. */
const SETTLE_MS = 200;

/** The address of the screen that is showing. The browser's changes a moment before the next screen does. */
let shownHash = location.hash;

export function beginVisit(): void {
  shownHash = location.hash;
}

/** `entry` is the key of the saved game that the address shows. It stays in this browser, so a link never has one. */
export function go(hash: string, entry?: string): void {
  const again = location.hash === hash;
  location.hash = hash;
  if (entry) history.replaceState({ entry }, "");
  // Going to the screen that is open begins it afresh.
  if (again) dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Adds to what this entry of the history holds, and may change its address. */
export function remember(state: object, hash = location.hash): void {
  if (location.hash !== shownHash) return;
  try {
    history.replaceState({ ...history.state, ...state }, "", hash);
    shownHash = location.hash;
  } catch {
    // Safari refuses the hundredth change in half a minute; the next one that it takes makes up for it.
  }
}

/** Like `useState`, for a value that Back and a reload return to. */
export function useRemembered<T>(name: string, first: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[name] ?? first());
  const change = (next: T): void => {
    remember({ [name]: next });
    setValue(next);
  };
  return [value, change];
}

/** Runs `write` once the changes that `subscribe` reports have settled, and before any click, which may leave the screen. */
export function useSettledWrite(
  subscribe: (changed: () => void, signal: AbortSignal) => void,
  write: () => void,
): void {
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let timer: ReturnType<typeof setTimeout> | undefined;
    subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => signal.aborted || write(), SETTLE_MS);
    }, signal);
    addEventListener("click", write, { capture: true, signal });
    return () => leaving.abort();
  }, []);
}

/** For a long list: Back and a reload return to the same place in it. */
export function useRememberedScroll(): void {
  useSettledWrite(
    (changed, signal) => addEventListener("scroll", changed, { signal }),
    () => remember({ scroll: scrollY }),
  );
}

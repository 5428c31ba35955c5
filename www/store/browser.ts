// The shelf's place in a browser. The rest of the store needs none.
import { type Premises, Shelf } from "./shelf.js";

export function browserShelf(keys: Pick<Premises, "unsavedKey" | "asideKey">): Shelf {
  return new Shelf({ lasting: () => localStorage, tab: () => sessionStorage, ...keys });
}

/** Calls `refresh` whenever another tab may have written: a tab that slept has missed the storage events. */
export function followOtherTabs(refresh: () => void, signal?: AbortSignal): void {
  for (const name of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(name, refresh);
    signal?.addEventListener("abort", () => removeEventListener(name, refresh));
  }
}

// The only part of the store that needs a browser.
import { SafeStorage, type StorageOptions } from "./storage.js";

export function browserStorage(keys: Pick<StorageOptions, "unsavedKey" | "asideKey">): SafeStorage {
  return new SafeStorage({ local: () => localStorage, session: () => sessionStorage, ...keys });
}

/** Calls `refresh` whenever another tab may have written: a tab that slept has missed the storage events. */
export function followOtherTabs(refresh: () => void, signal?: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // An import in another tab sends an event for each game.
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => signal?.aborted || refresh(), 20);
  };
  for (const [name, listener] of Object.entries({
    storage: refreshSoon,
    pageshow: refresh,
    visibilitychange: refresh,
  })) {
    addEventListener(name, listener);
    signal?.addEventListener("abort", () => removeEventListener(name, listener));
  }
}

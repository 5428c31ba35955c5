// The site's store, in this browser.
import { browserShelf } from "../store/browser.js";
import { SiteStore } from "../store/site/index.js";
import { GAME, SITE_KEYS } from "../store/site/keys.js";
import type { Settings } from "../store/site/settings.js";

export const store = new SiteStore(browserShelf(SITE_KEYS));

export const settings = (): Settings => store.settings.get();

/** Asks the browser not to clear the storage by itself. Firefox asks the player, so it waits for a game to keep. */
export function askForPersistence(): void {
  const asked = new AbortController();
  store.shelf.warnings.on(() => {
    if (store.shelf.keys(GAME).length === 0) return;
    asked.abort();
    navigator.storage?.persist?.().catch(() => {});
  }, asked.signal);
}

// The site: one page, whose fragment says which screen it shows.
import "kharbga/element";
import { ready } from "kharbga";
import { fetchEngine } from "../engine/load.js";
import { LANGUAGES } from "../shared/language.js";
import { guardTaps } from "../shared/taps.js";
import { followOtherTabs } from "../store/browser.js";
import { explain, hasWords, language, loadWords, words } from "./language.js";
import { keepLive } from "./live.js";
import { keepOffline, lookForUpdate } from "./offline/register.js";
import { hosted, siteFile } from "./offline/site-folder.js";
import { announceUpdate } from "./parts/banners.js";
import { loadFailure } from "./parts/load-failure.js";
import { placeOf } from "./place.js";
import { play } from "./screens/play.js";
import { drawShell, main, mountShell, showScreen } from "./shell.js";
import { askForPersistence, settings, store } from "./store.js";
import { linkButton, notice, page, row } from "./ui.js";

/** Time for the first taps, before the rest of the site is fetched. */
const PREFETCH_MS = 1000;

let visit = new AbortController();
let routes: typeof import("./routes.js") | undefined;

/** The other screens and languages. */
async function loadRest(): Promise<void> {
  [routes] = await Promise.all([import("./routes.js"), ...LANGUAGES.map(loadWords)]);
}

function needsRest(): boolean {
  return !routes && !["", "#/"].includes(location.hash);
}

function refusal(error: unknown): HTMLElement {
  const message = Object.assign(notice(), { textContent: explain(error) });
  return page(words().cannotOpen, message, row(linkButton("#/", words().backToGame, "primary")));
}

function currentScreen(signal: AbortSignal): HTMLElement {
  if (needsRest()) return loadFailure();
  try {
    return routes ? routes.screenFor(location.hash, signal) : play({ argument: "", spot: "", signal });
  } catch (error) {
    return refusal(error);
  }
}

function draw(): void {
  visit.abort();
  visit = new AbortController();
  showScreen(currentScreen(visit.signal));
  main.removeAttribute("aria-busy");
}

/** Draws the screen that the address names, at once if it has loaded, and then calls `drawn`. */
async function navigate(drawn = (): void => {}): Promise<void> {
  if (needsRest() || !hasWords(language())) {
    const { hash } = location;
    main.setAttribute("aria-busy", "true");
    await loadRest().catch(lookForUpdate);
    // The player has gone elsewhere meanwhile.
    if (location.hash !== hash) return;
  }
  draw();
  drawn();
}

/** Takes up what another tab has done to the settings. A screen is drawn afresh only for another language. */
function followSettings(): void {
  let known = JSON.stringify(settings());
  store.shelf.refreshes.on(() => {
    const now = JSON.stringify(settings());
    if (document.documentElement.lang !== language()) navigate();
    else if (now !== known) drawShell();
    known = now;
  });
}

function start(): void {
  store.library.recover();
  store.shelf.refreshes.on(() => store.library.recover());
  followSettings();
  followOtherTabs(() => store.shelf.refresh());
  askForPersistence();
  keepLive();
  navigate(() => placeOf().scroll && scrollTo(0, placeOf().scroll));
  addEventListener("hashchange", () =>
    navigate(() => {
      scrollTo(0, placeOf().scroll);
      main.querySelector("h1")?.focus({ preventScroll: true });
    }),
  );
  keepOffline(import.meta.url, announceUpdate);
  // A failure shows when the player asks for one of those screens.
  setTimeout(() => loadRest().catch(() => {}), PREFETCH_MS);
}

mountShell();
guardTaps(document);
// The shell needs no engine, and shows while that downloads.
const shell = (needsRest() ? loadRest() : loadWords(language())).then(drawShell);
const engine = hosted ? fetchEngine(siteFile("./")) : ready();
Promise.all([shell, engine]).then(start, (error) => main.replaceChildren(loadFailure(error)));

// The site: one page, whose fragment says which screen it shows.
import "kharbga/element";
import { ready } from "kharbga";
import { findCode, leadingCode } from "../remote/code.js";
import { isLetter } from "../remote/letter.js";
import { guardTaps } from "../shared/taps.js";
import { followOtherTabs } from "../store/browser.js";
import { explain, language, words } from "./language.js";
import { keepLive } from "./live.js";
import { keepOffline } from "./offline/register.js";
import { announceUpdate } from "./parts/banners.js";
import { placeOf } from "./place.js";
import { analysis } from "./screens/analysis.js";
import { editor } from "./screens/editor.js";
import { embed } from "./screens/embed.js";
import { games } from "./screens/games.js";
import { invitation } from "./screens/invitation.js";
import { invite } from "./screens/invite.js";
import { learn } from "./screens/learn.js";
import { letterScreen } from "./screens/letter.js";
import { menu } from "./screens/menu.js";
import { newGame } from "./screens/new-game.js";
import { open } from "./screens/open.js";
import { play } from "./screens/play.js";
import { puzzlesScreen } from "./screens/puzzles.js";
import { replay } from "./screens/replay.js";
import { results } from "./screens/results.js";
import { review } from "./screens/review.js";
import { rules } from "./screens/rules.js";
import { settingsScreen } from "./screens/settings.js";
import { share } from "./screens/share.js";
import { drawShell, main, mountShell } from "./shell.js";
import { askForPersistence, settings, store } from "./store.js";
import { linkButton, notice, page, row, type Screen } from "./ui.js";

const SCREENS = new Map<string, Screen>(
  Object.entries<Screen>({
    new: newGame,
    menu,
    settings: settingsScreen,
    games,
    invite,
    invitation,
    results,
    share,
    open,
    embed,
    learn,
    rules,
    puzzles: puzzlesScreen,
    review,
    analysis: (visit) => (visit.argument ? analysis : editor)(visit),
    edit: editor,
  }),
);

let visit = new AbortController();

function refusal(error: unknown): HTMLElement {
  const message = Object.assign(notice(), { textContent: explain(error) });
  return page(words().cannotOpen, message, row(linkButton("#/", words().backToGame, "primary")));
}

function screenFor(hash: string, signal: AbortSignal): HTMLElement {
  const [start, name = "", argument = "", spot = ""] = hash.split("/");
  try {
    if (start === "#g" || start?.startsWith("#g=") || /^#g%3D/i.test(hash)) {
      const code = findCode(hash.replace(/%(0A|0D|20|E2%80%8[B-F])/gi, "")) ?? "";
      return (isLetter(code) ? letterScreen : replay)({ argument: code, spot: "", signal });
    }
    const screen = start === "#" ? SCREENS.get(name) : undefined;
    // A game's code, without what a messenger has added to it.
    return (screen ?? play)({ argument: leadingCode(argument) ?? argument, spot, signal });
  } catch (error) {
    return refusal(error);
  }
}

function show(screen: HTMLElement): void {
  main.replaceChildren(screen);
  drawShell();
  document.title = `${screen.querySelector("h1")?.textContent} · ${words().name}`;
}

function navigate(): void {
  visit.abort();
  visit = new AbortController();
  show(screenFor(location.hash, visit.signal));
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
  navigate();
  if (placeOf().scroll) scrollTo(0, placeOf().scroll);
  addEventListener("hashchange", () => {
    navigate();
    scrollTo(0, placeOf().scroll);
    main.querySelector("h1")?.focus({ preventScroll: true });
  });
  keepOffline(announceUpdate);
}

mountShell();
guardTaps(document);
ready().then(start, (error) => show(refusal(error)));

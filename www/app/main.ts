// The site: one page, whose fragment says which screen it shows.
import "kharbga/element";
import { ready } from "kharbga";
import { explain, words } from "./language.js";
import { keepOffline } from "./offline/register.js";
import { analysis } from "./screens/analysis.js";
import { editor } from "./screens/editor.js";
import { embed } from "./screens/embed.js";
import { games } from "./screens/games.js";
import { learn } from "./screens/learn.js";
import { menu } from "./screens/menu.js";
import { newGame } from "./screens/new-game.js";
import { open } from "./screens/open.js";
import { play } from "./screens/play.js";
import { puzzlesScreen } from "./screens/puzzles.js";
import { replay } from "./screens/replay.js";
import { review } from "./screens/review.js";
import { rules } from "./screens/rules.js";
import { settingsScreen } from "./screens/settings.js";
import { share } from "./screens/share.js";
import { drawShell, main, mountShell, setBanner } from "./shell.js";
import { loadSettings } from "./store/settings.js";
import { watchTrouble } from "./store/shelf.js";
import { linkButton, notice, page, row, type Screen } from "./ui.js";

const SCREENS = new Map<string, Screen>(
  Object.entries({
    new: newGame,
    menu,
    settings: settingsScreen,
    games,
    share,
    open,
    embed,
    learn,
    rules,
    puzzles: puzzlesScreen,
    review,
    analysis,
    edit: editor,
  }),
);

let visit = new AbortController();

function refusal(error: unknown): HTMLElement {
  const message = Object.assign(notice(), { textContent: explain(error) });
  return page(words().cannotOpen, message, row(linkButton("#/", words().backToGame, "primary")));
}

function screenFor(hash: string, signal: AbortSignal): HTMLElement {
  const [start, name = "", argument = ""] = hash.split("/");
  try {
    // Any fragment that is not a screen's is taken for a game's link, so that a cut one is refused.
    if (start && start !== "#") return replay({ argument: hash.startsWith("#g=") ? hash.slice(3) : "", signal });
    return (SCREENS.get(name) ?? play)({ argument, signal });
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

function start(): void {
  navigate();
  addEventListener("hashchange", () => {
    navigate();
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  });
  keepOffline(() => setBanner("updated", true));
}

mountShell();
watchTrouble(setBanner);
loadSettings();
ready().then(start, (error) => show(refusal(error)));

// The ways from one screen to another.
import type { Game } from "kharbga";
import type { Players } from "../../play/seats.js";
import type { NewGame, Seating } from "../../store/site/desk.js";
import { words } from "../language.js";
import { readyMade } from "../ready-made.js";
import { store } from "../store.js";
import { go } from "../ui.js";

export function destinations(): [href: string, text: string][] {
  const t = words();
  return [
    ["#/", t.play],
    ["#/learn", t.learn.title],
    ["#/puzzles", t.puzzles.title],
    ["#/rules", t.rules.title],
    ["#/games", t.games.title],
    ["#/analysis", t.analysis.title],
    ["#/invite", t.far.title],
    ["#/results", t.results.title],
    ["#/open", t.open.title],
    ["#/settings", t.settings.title],
    ["#/embed", t.embed.title],
  ];
}

/** Starts a new game and goes to it. A quick one skips the placement. */
export function startGame(choice: Required<NewGame>, quick = false): void {
  store.desk.begin(choice, quick ? readyMade(choice.ruleSet) : undefined);
  go("#/");
}

export function startRematch(): void {
  if (store.desk.current().far) store.farDesk.rematch();
  else store.desk.rematch(readyMade);
  go("#/");
}

/** Makes `game` the one in progress, taking it over, and goes to it. */
export function playOn(game: Game, opponent: Players["opponent"], seating?: Seating): void {
  store.desk.playOn(game, opponent, seating);
  go("#/");
}

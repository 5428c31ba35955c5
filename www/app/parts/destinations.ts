// The ways from one screen to another.
import type { Game } from "kharbga";
import type { Players } from "../../play/seats.js";
import { words } from "../language.js";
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
    ["#/open", t.open.title],
    ["#/settings", t.settings.title],
    ["#/embed", t.embed.title],
  ];
}

/** Makes `game` the one in progress, taking it over, and goes to it. */
export function playOn(game: Game, opponent: Players["opponent"]): void {
  store.desk.playOn(game, opponent);
  go("#/");
}

// The screens that the header and the menu lead to.
import { address } from "../addresses.js";
import { words } from "../language.js";

export function destinations(): [href: string, text: string][] {
  const t = words();
  return [
    [address.play, t.play],
    [address.learn(), t.titles.learn],
    [address.puzzles(), t.titles.puzzles],
    [address.rules, t.rules.title],
    [address.games, t.games.title],
    [address.analysis(), t.titles.analysis],
    [address.invite, t.far.title],
    [address.results, t.results.title],
    [address.open, t.titles.open],
    [address.settings, t.settings.title],
    [address.embed(), t.titles.embed],
  ];
}

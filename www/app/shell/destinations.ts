// The screens that the header and the menu lead to.
import { address } from "../addresses.js";
import { words } from "../language.js";

export function destinations(): [href: string, text: string][] {
  const t = words();
  return [
    [address.play, t.play],
    [address.learn(), t.learn.title],
    [address.puzzles(), t.puzzles.title],
    [address.rules, t.rules.title],
    [address.games, t.games.title],
    [address.analysis(), t.analysis.title],
    [address.invite, t.far.title],
    [address.results, t.results.title],
    [address.open, t.open.title],
    [address.settings, t.settings.title],
    [address.embed(), t.embed.title],
  ];
}

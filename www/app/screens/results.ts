// The player's results against the computer, by level and side.
import { make } from "../../shared/dom.js";
import { SIDES } from "../../shared/games.js";
import { adaptedLevel, tally } from "../../store/site/results.js";
import { boardWords, words } from "../language.js";
import { store } from "../store.js";
import { linkButton, page, paragraph, row, type Screen } from "../ui.js";

export const results: Screen = () => {
  const t = words().results;
  const { sides, computer } = boardWords();
  const all = store.results.get();
  const levels = [...new Set(Object.values(all.games).map(({ level }) => level))].sort((low, high) => low - high);
  const rows = levels.map((level) => {
    const cells = SIDES.map((side) => {
      const counts = Object.entries(tally(all, level, side)) as [keyof typeof t.counts, number][];
      const lines = counts
        .filter(([, count]) => count > 0)
        .map(([kind, count]) => make("div", {}, t.counts[kind](count)));
      return make("td", {}, ...(lines.length ? lines : ["–"]));
    });
    return make("tr", {}, make("th", { scope: "row" }, computer(level)), ...cells);
  });
  const heads = [boardWords().opponent, ...SIDES.map((side) => t.as(sides[side]))];
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, text)));
  return page(
    t.title,
    rows.length ? make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)) : paragraph(t.none),
    paragraph(t.adapted(computer(adaptedLevel(all)))),
    row(linkButton("#/", words().backToGame, "primary"), linkButton("#/games", words().games.title)),
  );
};

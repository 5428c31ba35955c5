import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { linkButton, page, type Screen } from "../ui.js";
import { languageField } from "./settings.js";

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

export const menu: Screen = () => {
  const links = destinations().map(([href, text]) => linkButton(href, text));
  // The single file has no site round it to fetch a copy from.
  if (document.querySelector("link[rel=manifest]")) {
    links.push(
      Object.assign(linkButton("kharbga-offline.html", words().offlineCopy), { download: "kharbga-offline.html" }),
    );
  }
  return page(words().menu, make("div", { class: "tiles" }, ...links), languageField());
};

import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { destinations } from "../parts/destinations.js";
import { languageField } from "../parts/fields.js";
import { linkButton, page, type Screen } from "../ui.js";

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

import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { hosted } from "../offline/site-folder.js";
import { destinations } from "../parts/destinations.js";
import { downloadButton } from "../parts/downloads.js";
import { languageField } from "../parts/fields.js";
import { readinessLine } from "../parts/offline.js";
import { linkButton, notice, page, type Screen } from "../ui.js";

export const menu: Screen = ({ signal }) => {
  const tiles = make("div", { class: "tiles" }, ...destinations().map(([href, text]) => linkButton(href, text)));
  // The single file has no site round it to fetch a copy from.
  if (!hosted) return page(words().menu, tiles, languageField());
  const refusal = notice();
  tiles.append(downloadButton("single-file", words().offlineCopy, refusal, signal));
  return page(words().menu, readinessLine(signal), tiles, refusal, languageField());
};

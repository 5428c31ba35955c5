// embed.html: a board for an iframe, with its attributes in the fragment.
import { make } from "../shared/dom.js";

/** Not `storage-key` or `worker-src`: anyone can write a fragment, and those reach into this site's own origin. */
const ALLOWED = [
  "opponent",
  "side",
  "level",
  "lang",
  "position",
  "record",
  "rules",
  "readonly",
  "stall-limit",
  "stall-result",
  "theme",
  "speed",
  "threats",
  "sound",
  "controls",
];

function show(): void {
  const given = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => ALLOWED.includes(name));
  const attributes = { lang: navigator.language, ...Object.fromEntries(given) };
  document.documentElement.lang = attributes.lang;
  document.querySelector("main")?.replaceChildren(make("kharbga-game", attributes));
}

show();
addEventListener("hashchange", show);

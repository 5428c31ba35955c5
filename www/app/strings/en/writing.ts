// Opening, analysing and embedding a game.
import { percent, turns } from "./counts.js";

export const embed = {
  title: "Put it on your site",
  help: "Choose what your readers see, then paste the snippet into your page.",
  kind: "Show",
  kinds: { game: "A game to play", diagram: "A diagram", replay: "A replay" },
  method: "Method",
  methods: { script: "Script tag", iframe: "Iframe, for hosts that remove scripts" },
  lang: "Language",
  theme: "Theme",
  position: "Position (leave empty for the start)",
  record: "Record",
  site: "Where the game is hosted",
  snippet: "Snippet",
};

export const analysis = {
  title: "Analysis",
  setUp: "Set up a position",
  editHelp: "Choose a side, then tap houses to add or remove its dogs.",
  analyse: "Analyse",
  clear: "Clear",
  paste: "Paste",
  verdict: (attacker: number, depth: number): string =>
    `Attacker ${percent(attacker)} · Defender ${percent(1 - attacker)} · ${turns(depth)} ahead`,
  copyLink: "Copy the link",
  copySnippet: "Embed",
};

export const open = {
  title: "Open a game",
  file: "A .kharbga file",
  paste: "Or paste a record, a position or a link",
  action: "Open",
  empty: "There is nothing to open.",
  encoding: "This file is not text in UTF-8 or UTF-16. Save it again as UTF-8.",
  ambiguous: "This is only a board. Say whose turn it is and in what phase, then open it.",
  side: "To play",
  phase: "Phase",
};

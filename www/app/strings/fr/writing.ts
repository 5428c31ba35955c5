// Opening, analysing and embedding a game.
import type { Strings } from "../en/index.js";
import { percent, turns } from "./counts.js";

export const embed: Strings["embed"] = {
  title: "Sur votre site",
  help: "Choisissez ce que verront vos lecteurs, puis collez le code dans votre page.",
  kind: "Afficher",
  kinds: { game: "Une partie à jouer", diagram: "Un diagramme", replay: "Une partie à revoir" },
  method: "Méthode",
  methods: { script: "Balise script", iframe: "Iframe, si l’hébergeur retire les scripts" },
  lang: "Langue",
  theme: "Thème",
  position: "Position (vide pour le début)",
  record: "Partie",
  site: "Adresse où le jeu est hébergé",
  snippet: "Code",
};

export const analysis: Strings["analysis"] = {
  title: "Analyse",
  setUp: "Composer une position",
  editHelp: "Choisissez un camp, puis touchez les cases pour poser ou retirer ses chiens.",
  analyse: "Analyser",
  clear: "Vider",
  paste: "Coller",
  verdict: (attacker, depth) =>
    `Attaquant ${percent(attacker)} · Défenseur ${percent(1 - attacker)} · sur ${turns(depth)}`,
  copyLink: "Copier le lien",
  copySnippet: "Intégrer",
};

export const open: Strings["open"] = {
  title: "Ouvrir une partie",
  file: "Un fichier .kharbga",
  paste: "Ou collez une partie, une position ou un lien",
  action: "Ouvrir",
  empty: "Il n’y a rien à ouvrir.",
  encoding: "Ce fichier n’est pas du texte en UTF-8 ou UTF-16. Réenregistrez-le en UTF-8.",
  ambiguous: "Ce n’est qu’un plateau. Dites qui joue et dans quelle phase, puis ouvrez-le.",
  side: "Qui joue",
  phase: "Phase",
};

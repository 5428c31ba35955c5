// The screens of puzzles and lessons.
import type { MoreStrings } from "../en/more.js";
import { plural, turns } from "./counts.js";

const dogs = (count: number): string => plural(count, { one: "# chien", other: "# chiens" });
const within = (count: number): string => (count === 1 ? "ce tour-ci" : `en ${turns(count)} au plus`);

export const puzzles: MoreStrings["puzzles"] = {
  daily: "Problème du jour",
  numbered: (number) => `Problème ${number}`,
  count: (solved, all) => `Résolus : ${solved} sur ${all}.`,
  grades: { easy: "Facile", medium: "Moyen", hard: "Difficile" },
  theme: "Thème",
  themes: {
    all: "Tous",
    "long-chain": "Longue rafle",
    "quiet-trap": "Piège discret",
    sacrifice: "Un pour deux",
    blockade: "Blocus",
    "shutting-in": "Attaquant bloqué",
    "keep-opening": "Garder un premier coup",
    "take-opening": "Ôter le premier coup",
    "set-chain": "Préparer une rafle",
    fortress: "Bâtir une forteresse",
  },
  placement: "Pose",
  youAre: { attacker: "Vous êtes l’attaquant (rouges).", defender: "Vous êtes le défenseur (bleus)." },
  goals: {
    win: (count) => `Gagnez la partie ${within(count)}.`,
    gain: (count, limit, kept) =>
      `Gagnez ${dogs(count)} ${within(limit)}${kept ? ", et gardez ce gain après la réponse" : ""}.`,
    opening: "Finissez la pose en gardant un premier coup permis.",
    noOpening: "Finissez la pose sans laisser de premier coup permis à l’attaquant.",
    chain: (count) => `Finissez la pose, puis prenez ${dogs(count)} dès votre premier tour.`,
    fortress: (count) => `Avec cette paire, abritez ${dogs(count)} au seul contact de bleus à jamais imprenables.`,
  },
  costs: {
    lost: "Cela perd la partie.",
    down: (count) => `Cela vous coûte ${dogs(count)}.`,
    level: "Il ne vous reste aucun gain.",
    only: (count) => `Votre gain n’est que de ${dogs(count)}.`,
    tooLate: "Le but ne peut plus être forcé à temps.",
    noWin: "La victoire ne peut plus être forcée à temps.",
    noOpening: "Vous n’avez aucun premier coup permis, et vous perdez.",
    openingGone: "Après cette réponse, le défenseur peut vous ôter tout premier coup.",
    openingLeft: "Après cette réponse, l’attaquant est sûr d’avoir un premier coup.",
    chain: (count) =>
      `Après cette réponse, votre premier tour n’assure ${count ? `que ${dogs(count)}` : "aucune prise"}.`,
    gap: "Il reste une brèche dans le mur, et l’attaquant s’y met.",
  },
  goOn: "Bien. Continuez.",
  standing: (left, gain) =>
    `Encore ${turns(left)}.${gain ? ` Bilan : ${gain > 0 ? "+" : "−"}${dogs(Math.abs(gain))}.` : ""}`,
  again: "Réessayez.",
  solved: "Résolu !",
  shown: "Voilà la solution. À vous d’essayer.",
  hint: "Indice",
  hintDog: "Regardez le chien marqué.",
  hintHouse: "Regardez la case marquée.",
  hintPay: "Donnez les chiens marqués.",
  noHint: "Il n’y a plus d’issue. Réessayez.",
  hintSacrifice: "Jouez un pour deux avec le chien marqué.",
  next: "Suivant",
  all: "Problèmes",
};

export const learn: MoreStrings["learn"] = {
  help: "Douze courts exercices sur le plateau vous mènent jusqu’à votre première partie.",
  numbered: (number, title) => `${number}. ${title}`,
  done: "terminé",
  next: "Suivante",
  placement: "Bien poser",
  regional: "Autres plateaux et règles régionales",
  playNow: "Jouer une partie",
  retry: "Réessayer",
  show: "Montrer",
  nowYou: "À vous d’essayer.",
  all: "Leçons",
};

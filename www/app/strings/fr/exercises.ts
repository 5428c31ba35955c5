// The screens of puzzles and lessons.
import type { Strings } from "../en/index.js";
import { plural, the } from "./counts.js";

export const puzzles: Strings["puzzles"] = {
  title: "Problèmes",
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
  },
  winDogs: (side, count) => `Vous êtes ${the(side)}. Gagnez ${plural(count, { one: "# chien", other: "# chiens" })}.`,
  winGame: (side) => `Vous êtes ${the(side)}. Gagnez la partie.`,
  goOn: "Bien. Continuez.",
  wrong: "Il y a mieux. Réessayez.",
  solved: "Résolu !",
  shown: "Voilà la solution. À vous d’essayer.",
  hint: "Indice",
  hintDog: "Regardez le chien marqué.",
  hintSacrifice: "Jouez un pour deux avec le chien marqué.",
  next: "Problème suivant",
  all: "Tous les problèmes",
};

export const learn: Strings["learn"] = {
  title: "Leçons",
  help: "Douze courts exercices sur le plateau vous mènent jusqu’à votre première partie.",
  numbered: (number, title) => `${number}. ${title}`,
  done: "terminé",
  next: "Suivante",
  regional: "Autres plateaux et règles régionales",
  playNow: "Jouer une partie",
  retry: "Réessayer",
  show: "Montrer",
  nowYou: "À vous d’essayer.",
  all: "Leçons",
};

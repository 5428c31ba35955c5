// The review of a game.
import type { Strings } from "../en/index.js";
import { percent, the } from "./counts.js";

export const review: Strings["review"] = {
  title: "Bilan",
  nothing: "Cette partie n’a aucun tour à examiner.",
  working: "Examen de la partie",
  cancelled: "L’examen a été arrêté.",
  restart: "Recommencer l’examen",
  graph: "Chances de gain, tour par tour",
  standing: (turn, count, attacker) =>
    `Après le tour ${turn} sur ${count} : attaquant ${percent(attacker)}, défenseur ${percent(1 - attacker)}.`,
  decisive: "Les tours qui ont décidé de la partie :",
  noMistakes: "Aucun tour n’a décidé à lui seul de la partie.",
  mistake: (side, played, better, from, to) =>
    `Avec ${played}, ${the(side)} a ${percent(to)} de chances. Mieux valait ${better} : ${percent(from)}.`,
  tryAgain: "Réessayer d’ici",
};

import type { result as english } from "../en/result.js";
import { plural } from "./counts.js";

const dogs = (count: number): string => plural(count, { one: "# chien", other: "# chiens" });

export const result: typeof english = {
  me: "Moi",
  iWon: "J’ai gagné !",
  wins: (name) => `${name} gagne`,
  took: (name, count) => `${name} : ${dogs(count)} pris`,
  chain: (count, name) => `Plus longue chaîne : ${dogs(count)} (${name})`,
  firstWin: {
    attacker: "Première victoire en attaquant contre cet adversaire.",
    defender: "Première victoire en défenseur contre cet adversaire.",
  },
  forStar: {
    attacker: "Gagnez aussi en défenseur pour avoir son étoile.",
    defender: "Gagnez aussi en attaquant pour avoir son étoile.",
  },
  star: "Vous avez gagné son étoile.",
  level: {
    up: (level) => `Vous passez au ${level.toLowerCase()}.`,
    down: (level) => `Retour au ${level.toLowerCase()}.`,
  },
  next: (name) => `Adversaire suivant : ${name}`,
  copied: "Le lien de la partie est copié, à envoyer avec l’image.",
};

// The review of a game.
import { percent } from "./counts.js";

export const review = {
  title: "Review",
  nothing: "This game has no turns to review.",
  working: "Reviewing the game",
  cancelled: "The review was stopped.",
  restart: "Review again",
  graph: "Winning chances, turn by turn",
  standing: (turn: number, count: number, attacker: number): string =>
    `After turn ${turn} of ${count}: Attacker ${percent(attacker)}, Defender ${percent(1 - attacker)}.`,
  decisive: "The turns that decided the game:",
  noMistakes: "No single turn decided this game.",
  mistake: (side: string, played: string, better: string, from: number, to: number): string =>
    `The ${side} played ${played}, for a ${percent(to)} chance. Better was ${better}, for ${percent(from)}.`,
  tryAgain: "Try it again from here",
};

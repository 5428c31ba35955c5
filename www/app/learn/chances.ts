// Scores as winning chances, by the curves that `npm run lab -- chances` fits to self-play.
import type { Game, SearchLine } from "kharbga";
import { ruleSetText } from "../../engine/text.js";
import curves from "../chances.json";

/** The Attacker's chances, from 0 to 1 with a draw as a half, given a search of the game's position. */
export function attackerChances(game: Game, { score }: SearchLine): number {
  const { turn, phase, rules } = game.state();
  // A player's own rules borrow their variant's curves.
  const fitted = curves[ruleSetText({ variant: rules.variant, size: rules.size }) as keyof typeof curves];
  const { scale, bias } = phase === "place" ? fitted.placement : fitted.battle;
  return 1 / (1 + Math.exp(-((turn === "attacker" ? score : -score) / scale + bias)));
}

/** 1, 0 or a half for a game that is over. */
export function finalChances(game: Game): number | undefined {
  const { outcome } = game.state();
  return outcome ? (outcome.winner ? Number(outcome.winner === "attacker") : 0.5) : undefined;
}

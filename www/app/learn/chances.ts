// Scores as winning chances, by the curves that `npm run lab -- chances` fits to self-play.
import type { Game, SearchResult } from "kharbga";
import curves from "../chances.json";

/** The Attacker's chances, from 0 to 1 with a draw as a half, given a search of the game's position. */
export function attackerChances(game: Game, { score }: SearchResult): number {
  const { turn, phase } = game.state();
  const { scale, bias } = phase === "place" ? curves.placement : curves.battle;
  return 1 / (1 + Math.exp(-((turn === "attacker" ? score : -score) / scale + bias)));
}

/** 1, 0 or a half for a game that is over. */
export function finalChances(game: Game): number | undefined {
  const { outcome } = game.state();
  return outcome ? (outcome.winner ? Number(outcome.winner === "attacker") : 0.5) : undefined;
}

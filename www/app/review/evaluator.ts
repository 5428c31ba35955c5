// The engine as the review asks it. Every budget is in nodes, so a game gets the same review on every device.
import type { Game, Side } from "kharbga";
import { attackerChances, finalChances } from "../learn/chances.js";

const FORCED_SCORE = 29_000;

export type Evaluation = {
  /** The Attacker's. */
  chances: number;
  /** The turn to play; none once the game is over. */
  best: string[];
  /** The search has seen the end of the game. */
  forced?: boolean;
};

export const chancesOf = (side: Side, attackers: number): number => (side === "attacker" ? attackers : 1 - attackers);

export class Evaluator {
  /** The searches asked for so far, and their budgets in sum. */
  readonly spent = { searches: 0, nodes: 0 };

  constructor(private readonly signal?: AbortSignal) {}

  async evaluate(game: Game, nodes: number, seed = 1): Promise<Evaluation> {
    const final = finalChances(game);
    if (final !== undefined) return { chances: final, best: [] };
    this.spent.searches++;
    this.spent.nodes += nodes;
    const result = await game.think({ nodes, seed, signal: this.signal });
    return {
      chances: attackerChances(game, result),
      best: result.steps,
      forced: Math.abs(result.score) > FORCED_SCORE,
    };
  }
}

/** Like `borrow`, for work that takes time. */
export async function borrowAsync<T>(game: Game, work: (game: Game) => Promise<T>): Promise<T> {
  try {
    return await work(game);
  } finally {
    game.free();
  }
}

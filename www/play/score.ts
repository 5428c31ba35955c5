// The score of a match: two games with the sides swapped, and any rematches after them.
import type { Outcome, Side } from "../index.js";

export type Score = [own: number, other: number];

/** 1 for a win and a half for a draw. Nothing while the game goes on. */
export function pointsFor(side: Side, outcome: Outcome | null): number | undefined {
  if (!outcome) return undefined;
  return outcome.winner ? Number(outcome.winner === side) : 0.5;
}

export function scoreAfter([own, other]: Score, points: number | undefined): Score {
  return points === undefined ? [own, other] : [own + points, other + 1 - points];
}

/** Whether the game played at this score is the first of a pair. */
export function opensMatch([own, other]: Score): boolean {
  return (own + other) % 2 === 0;
}

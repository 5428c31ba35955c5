// The player's results against the computer, and the level that follows from them.
import type { Side } from "../index.js";
import { LEVELS } from "./seats.js";

export type Result = {
  level: number;
  side: Side;
  /** 1 for a win and a half for a draw. */
  points: number;
  adaptive: boolean;
  ended: number;
};

/** By the game's first key, so that a game counts once however many lines are played from it. */
export type Results = { games: Record<string, Result> };

export type Tally = { won: number; drawn: number; lost: number };

const LEVEL_STEP = 0.5;

/** From the bottom, up a step for each win and down one for each loss: it settles where half the games are won. */
export function adaptedLevel({ games }: Results): number {
  return Object.values(games)
    .filter((result) => result.adaptive)
    .sort((first, second) => first.ended - second.ended)
    .reduce((level, { points }) => Math.max(1, Math.min(LEVELS.length, level + LEVEL_STEP * (2 * points - 1))), 1);
}

export function tally({ games }: Results, level: number, side: Side): Tally {
  const played = Object.values(games).filter((result) => result.level === level && result.side === side);
  const count = (points: number): number => played.filter((result) => result.points === points).length;
  return { won: count(1), drawn: count(0.5), lost: count(0) };
}

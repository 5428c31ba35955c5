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

/** `level` is where the computer that adapts stood after `result`. */
export type LevelPoint = { result: Result; level: number };

/** The first opponent of a player who knows the game. A newcomer's is level 1. */
export const KNOWING_LEVEL = 2;

/** How far each of the first games moves the level. A loss halves the stride, since the player's level is then near. */
const FIRST_STRIDES = [2, 2, 1, 1];
const USUAL_STRIDE = 0.5;

function strideAfter(played: Result[]): number {
  const losses = played.filter(({ points }) => points === 0).length;
  return Math.max(USUAL_STRIDE, Math.min(FIRST_STRIDES[played.length - 1] ?? 0, 2 / 2 ** losses));
}

function adaptiveGames({ games }: Results): Result[] {
  return Object.values(games)
    .filter((result) => result.adaptive)
    .sort((first, second) => first.ended - second.ended);
}

/** Up a stride for each win and down one for each loss: it settles where half the games are won. */
export function levelHistory(results: Results): LevelPoint[] {
  const games = adaptiveGames(results);
  const history: LevelPoint[] = [];
  for (const [index, result] of games.entries()) {
    const last = history[index - 1];
    // Both games of a match are played at one level, and both count from it.
    const from = last?.result.level === result.level ? last.level : result.level;
    const stride = index < FIRST_STRIDES.length ? strideAfter(games.slice(0, index + 1)) : USUAL_STRIDE;
    history.push({ result, level: Math.max(1, Math.min(LEVELS.length, from + stride * (2 * result.points - 1))) });
  }
  return history;
}

export function adaptedLevel(results: Results, first = 1): number {
  return levelHistory(results).pop()?.level ?? first;
}

/** Until the player's level has been found, the computer's changes after every game and not only between matches. */
export function isFindingLevel(results: Results): boolean {
  return adaptiveGames(results).length < FIRST_STRIDES.length;
}

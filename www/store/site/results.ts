// The player's results against the computer, and the level that follows from them.
import type { Side } from "../../index.js";
import { LEVELS } from "../../play/seats.js";
import { SIDES } from "../../shared/games.js";
import { type Fields, type Format, numberOr, oneOf } from "../format.js";

export type Result = {
  level: number;
  side: Side;
  /** 1 for a win and a half for a draw. */
  points: number;
  adaptive: boolean;
  ended: number;
};

/** By the game's first key, so that one which is taken back and finished again counts once. */
export type Results = { games: Record<string, Result> };

export type Tally = { won: number; drawn: number; lost: number };

const RUNG = 0.5;

function readResult(fields: Fields | null): Result {
  return {
    ...fields,
    level: numberOr(1, fields?.level, 1, LEVELS.length),
    side: oneOf(SIDES, fields?.side),
    points: oneOf([0.5, 0, 1], fields?.points),
    adaptive: fields?.adaptive === true,
    ended: numberOr(0, fields?.ended),
  };
}

export const RESULTS: Format<Results> = {
  migrations: [],
  read: ({ games }) => ({
    games: Object.fromEntries(Object.entries(games ?? {}).map(([key, result]) => [key, readResult(result)])),
  }),
};

export function mergeResults(own: Results, other: Results): Results {
  return { games: { ...other.games, ...own.games } };
}

/** From the bottom, up a rung for each win and down one for each loss: it settles where half the games are won. */
export function adaptedLevel({ games }: Results): number {
  return Object.values(games)
    .filter((result) => result.adaptive)
    .sort((first, second) => first.ended - second.ended)
    .reduce((level, { points }) => Math.max(1, Math.min(LEVELS.length, level + RUNG * (2 * points - 1))), 1);
}

export function tally({ games }: Results, level: number, side: Side): Tally {
  const played = Object.values(games).filter((result) => result.level === level && result.side === side);
  const count = (points: number): number => played.filter((result) => result.points === points).length;
  return { won: count(1), drawn: count(0.5), lost: count(0) };
}

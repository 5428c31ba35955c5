// The player's results against the computer, as they are stored.
import type { Result, Results } from "../../play/results.js";
import { LEVELS } from "../../play/seats.js";
import { SIDES } from "../../shared/games.js";
import { type Fields, type Format, numberOr, oneOf } from "../format.js";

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

/** Of two endings of one game, the first stands. */
export function mergeResults(own: Results, other: Results): Results {
  const all = [...Object.entries(other.games), ...Object.entries(own.games)];
  return { games: Object.fromEntries(all.sort(([, first], [, second]) => second.ended - first.ended)) };
}

// Which mistakes were let pass, and which one decided the game.
import type { Side } from "kharbga";
import { chancesOf } from "./evaluator.js";
import type { Point } from "./survey.js";

/** Chances above this are a lead to spare: giving them up does not yet lose a game. */
const COMFORTABLE = 0.75;
/** A turn that cost less than this for good did not decide anything. */
const LEAST_COST = 0.1;

/** A fall in the chances of `side` at the turn `index`. */
export type Fall = { index: number; side: Side; from: number; to: number };

/** The best chances that the side ever had afterwards. */
function bestAfter({ index, side, to }: Fall, points: Point[]): number {
  const later = points.filter(([turns]) => turns > index + 1);
  return Math.max(to, ...later.map(([, chances]) => chancesOf(side, chances)));
}

/** Whether the side later had back more than half of what it lost. */
export function wasLetPass(fall: Fall, points: Point[]): boolean {
  return bestAfter(fall, points) > (fall.from + fall.to) / 2;
}

/** The loser's mistake that cost most for good. A game with no winner has none, nor has one lost by degrees. */
export function decisiveOf<T extends Fall>(falls: T[], points: Point[], winner?: Side | null): T | undefined {
  const cost = (fall: Fall): number => Math.min(fall.from, COMFORTABLE) - bestAfter(fall, points);
  return falls
    .filter((fall) => winner && fall.side !== winner && !wasLetPass(fall, points) && cost(fall) >= LEAST_COST)
    .sort((first, second) => cost(second) - cost(first))[0];
}

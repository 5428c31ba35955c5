// Makes the task that an `Exercise` sets from a lesson's or a puzzle's data.
import { Game, type Rules } from "../../index.js";
import type { Task } from "../../play/exercise.js";

/** `solution` has both sides' steps. */
export type Line = { position: string; rules?: Partial<Rules>; solution: string[] };

export function taskOf({ position, rules, solution }: Line, judge: Task["judge"]): Task {
  return { book: Game.fromRecord(solution.join(" "), { position, rules }), judge };
}

// Makes the task that an `Exercise` sets from a lesson's or a puzzle's data.
import { Game, type Rules } from "../../index.js";
import type { Answer, Task } from "../../play/exercise.js";

/** `solution` has both sides' steps. */
export type Line = { position: string; rules?: Partial<Rules>; solution: string[] };

/** For a search that ends early because the solver has started again or left. */
export async function unlessAborted<T>(signal: AbortSignal, work: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}

/** Without an answer from `judge`, only the solution is right. */
export function taskOf(
  { position, rules, solution }: Line,
  judge: (game: Game, signal: AbortSignal) => Promise<Answer> | Answer | undefined,
): Task {
  return {
    book: Game.fromRecord(solution.join(" "), { position, rules }),
    judge: (game, signal) => unlessAborted(signal, () => judge(game, signal)),
  };
}

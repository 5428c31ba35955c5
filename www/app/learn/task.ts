// A lesson or puzzle as its data gives it.
import { Game, type House, type Rules } from "kharbga";
import type { Task as Booked, Verdict } from "../../play/exercise.js";

export type { Verdict };
export type Task = {
  position: string;
  rules?: Partial<Rules>;
  solution: string[];
  judge?(steps: string[], game: Game): Verdict;
  houses?: House[];
};

export function booked({ position, rules, solution, judge }: Task): Booked {
  const steps = (game: Game): string[] => game.history().map((step) => step.notation);
  return {
    book: Game.fromRecord(solution.join(" "), { position, rules }),
    judge: (game) => judge && { verdict: judge(steps(game), game) },
  };
}

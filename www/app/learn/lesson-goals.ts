// What the lessons ask for, as questions about the game once the learner's turn is over.
import type { Game, House } from "../../index.js";
import type { Answer } from "../../play/exercise.js";
import { shelteredIn } from "../review/lines.js";

export type LessonGoal = (game: Game) => Answer;

const solvedIf =
  (isMet: (game: Game) => boolean): LessonGoal =>
  (game) => ({ verdict: isMet(game) ? "solved" : "wrong" });

export const captured = (game: Game): House[] => game.history().flatMap((step) => step.captures);

export const anyTurn = solvedIf(() => true);
export const wins = solvedIf((game) => game.outcome()?.winner === game.turns()[0]?.side);
export const keepsFortress = solvedIf((game) => shelteredIn(game).length > 0);

export const stepsTo = (house: House): LessonGoal =>
  solvedIf((game) => game.history().some((step) => step.kind === "move" && step.to === house));

export const captures = (dogs: number): LessonGoal => solvedIf((game) => captured(game).length >= dogs);

export const capturesOnly = (house: House): LessonGoal => solvedIf((game) => String(captured(game)) === house);

/** The Attacker has a dog on one house of each list. */
export const placesOn = (...lists: House[][]): LessonGoal =>
  solvedIf((game) => lists.every((houses) => houses.some((house) => game.state().dogs.attacker.includes(house))));

export const asksForTwo =
  (payment: string): LessonGoal =>
  (game) =>
    game.state().phase === "pay" ? { verdict: "solved", reply: [payment] } : { verdict: "wrong" };

/** A capture that shuts the Defender in, and then as many turns as it takes to open the way. */
export const shutsInAndOpens: LessonGoal = (game) => {
  const { blockade, outcome } = game.state();
  return { verdict: captured(game).length === 0 || outcome ? "wrong" : blockade ? "onward" : "solved" };
};

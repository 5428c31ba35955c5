// The engine's puzzle solver, which settles any of the site's puzzles in a few milliseconds. Not part of the public interface.
import * as wasm from "../../pkg/kharbga.js";
import type { Game } from "./game.js";
import { handleOf } from "./handle.js";

/** `turns` are the solver's, and a payment is none. `src/search/goal.rs` says what each aim means. */
export type Goal = { turns: number } & (
  | { aim: "win" }
  | { aim: "gain"; dogs: number; kept: boolean }
  | { aim: "opening" }
);

export class GoalSearch {
  private readonly search: wasm.GoalSearch;

  /** The solver is the side to act in `start`. The games given to the methods go on from there. */
  constructor(start: Game, goal: Goal) {
    this.search =
      goal.aim === "gain"
        ? wasm.GoalSearch.gain(handleOf(start), goal.turns, goal.dogs, goal.kept)
        : wasm.GoalSearch[goal.aim](handleOf(start), goal.turns);
  }

  /** How many dogs better off the solver is than at the start. */
  gain(game: Game): number {
    return this.search.gainIn(handleOf(game));
  }

  /** The solver's turns that `game` has not begun. */
  turnsLeft(game: Game): number {
    return this.search.turnsLeft(handleOf(game));
  }

  isMet(game: Game): boolean {
    return this.search.isMet(handleOf(game));
  }

  /** Whether the goal is met, or can be with `left` more turns. `game` is between two turns. */
  isWithin(game: Game, left: number): boolean {
    return this.search.isWithin(handleOf(game), left);
  }
}

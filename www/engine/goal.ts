// The engine's puzzle solver, run in slices so that the page stays responsive. Not part of the public interface.
import * as wasm from "../../pkg/kharbga.js";
import type { Game } from "./game.js";
import { handleOf } from "./handle.js";

const SLICE_MS = 20;
const POSITIONS_BETWEEN_CLOCK_READINGS = 100;

/** `turns` are the solver's, and a payment is none. `src/search/goal.rs` says what each aim means. */
export type Goal = { turns: number } & (
  | { aim: "win" }
  | { aim: "gain"; dogs: number; kept: boolean }
  | { aim: "opening" }
);

export class GoalSearch {
  private readonly search: wasm.GoalSearch;
  private sliceEnd = 0;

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
  async isWithin(game: Game, left: number, signal: AbortSignal): Promise<boolean> {
    for (;;) {
      const holds = this.search.isWithin(handleOf(game), left, POSITIONS_BETWEEN_CLOCK_READINGS);
      if (holds !== undefined) return holds;
      if (performance.now() < this.sliceEnd) continue;
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) throw signal.reason;
      this.sliceEnd = performance.now() + SLICE_MS;
    }
  }
}

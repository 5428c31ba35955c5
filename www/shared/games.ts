// Small things done with a `Game`, by its public methods.
import type { Game, House, Side } from "../index.js";

export const SIDES: readonly Side[] = ["attacker", "defender"];

export function otherSide(side: Side): Side {
  return side === "attacker" ? "defender" : "attacker";
}

/** The houses that a step's text names, in order. */
export function housesIn(notation: string): House[] {
  return (notation.match(/[a-g][1-7]/g) ?? []) as House[];
}

/** Runs `work` on a game that is freed afterwards. */
export function borrow<T>(game: Game, work: (game: Game) => T): T {
  try {
    return work(game);
  } finally {
    game.free();
  }
}

/** Takes a game back to where it had `count` steps, and takes back a resignation or draw. */
export function rewind(game: Game, count: number): Game {
  const reason = game.state().outcome?.reason;
  if (reason === "resigned" || reason === "agreed") game.undo();
  for (let left = game.history().length; left > count; left--) game.undo();
  return game;
}

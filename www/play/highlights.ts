// What a finished game is remembered by.
import type { Game, Side } from "../index.js";
import { bySide, otherSide } from "../shared/games.js";

export type Highlights = {
  /** The enemy dogs that left the board, by the side whose heap they lie in. */
  taken: Record<Side, number>;
  /** The most dogs that one turn took. */
  chain?: { side: Side; dogs: number };
};

export function highlightsOf(game: Game): Highlights {
  const steps = game.history();
  const taken = bySide(() => 0);
  let chain: Highlights["chain"];
  for (const { side, start, end } of game.turns()) {
    const own = steps.slice(start, end);
    const dogs = own.flatMap((step) => step.captures).length;
    const captured = own[0]?.kind === "move" ? dogs : 0;
    taken[side] += captured;
    taken[otherSide(side)] += { place: 0, move: 0, stop: 0, sacrifice: 1, pay: 2 }[own[0]?.kind ?? "move"];
    if (captured > (chain?.dogs ?? 0)) chain = { side, dogs: captured };
  }
  return { taken, chain };
}

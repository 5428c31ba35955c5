// What the element and the site need of the text forms beyond `Game`. Not part of the public interface.
import * as wasm from "../../target/pkg/kharbga.js";
import { Game } from "./game.js";
import { handleOf, holding } from "./handle.js";
import { load } from "./load.js";
import type { House, Step } from "./types.js";

/** A step apart from any game. */
export type Sketch =
  | { kind: "place" | "sacrifice"; house: House }
  | { kind: "move"; from: House; to: House }
  | { kind: "pay"; houses: [House, House] };

/** The steps in a text such as `c4,e4`, `d3xd4xd5` or `*f7 *a2,b1`; none if it cannot be read. */
export function readSteps(text: string): Sketch[] {
  load();
  return wasm.readSteps(text);
}

/** The record's tags on one line, without what a reader works out for itself; and the format that reader needs. */
export function briefTags(game: Game): { format: 1 | 2; text: string } {
  const handle = handleOf(game);
  return { format: handle.recordFormat() as 1 | 2, text: handle.briefTags() };
}

/** The inverse of {@link briefTags}. A result in the tags applies after the steps. */
export function gameFromParts(tags: string, steps: Sketch[]): Game {
  return holding(Game, () => wasm.Game.fromParts(tags, steps));
}

export function playSketch(game: Game, step: Sketch): Step {
  if (step.kind === "move") return game.move(step.from, step.to);
  if (step.kind === "pay") return game.pay(...step.houses);
  return game[step.kind](step.house);
}

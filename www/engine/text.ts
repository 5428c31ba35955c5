// What the element and the site need of the text forms beyond `Game`. Not part of the public interface.
import * as wasm from "../../target/pkg/kharbga.js";
import { Game } from "./game.js";
import { handleOf, holding } from "./handle.js";
import { load } from "./load.js";
import { plainOptions } from "./options.js";
import type { House, Rules, Shape, Step } from "./types.js";

/** A step apart from any game. */
export type Sketch =
  | { kind: "place" | "sacrifice"; house: House }
  | { kind: "move"; from: House; to: House }
  | { kind: "pay"; houses: [House, House] }
  | { kind: "stop" };

/** The steps in a text such as `c4,e4`, `d3xd4xd5` or `*f7 *a2,b1`; none if it cannot be read. */
export function readSteps(text: string): Sketch[] {
  load();
  return wasm.readSteps(text);
}

/** The rings and arrows in a text such as `Gd4 Rc4d4`. */
export function readShapes(text: string): Shape[] {
  load();
  return wasm.readShapes(text).shapes;
}

export function shapesText(shapes: Shape[]): string {
  load();
  return wasm.shapesText(shapes);
}

/** The variant and its six options in a text such as `seega 5x5 chains=none`, and the size if it names one. */
export function readRuleSet(text: string): Partial<Rules> {
  load();
  return wasm.readRuleSet(text);
}

/** The inverse of {@link readRuleSet}. It always names the variant and the size, and never the stall options. */
export function ruleSetText(rules: Partial<Rules>): string {
  load();
  return wasm.ruleSetText(plainOptions(rules));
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
  if (step.kind === "stop") return game.stop();
  return game[step.kind](step.house);
}

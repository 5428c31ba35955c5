// What a person's hand is doing, and what a tap means then. The rules judge the step afterwards.
import type { BareStep } from "../engine/types.js";
import type { House, State } from "../index.js";

export type Input =
  | { name: "idle" }
  | { name: "holding"; house: House }
  /** The Defender is choosing a dog to give up. */
  | { name: "offering" }
  /** The Attacker has chosen the first of two dogs. */
  | { name: "paying"; house: House };

export const IDLE: Input = { name: "idle" };

export function chosenHouse(input: Input): House | null {
  return "house" in input ? input.house : null;
}

/** The hand's next state, or the step that the tap asks for. */
export function readTap(input: Input, { phase, chain, dogs, turn, spare }: State, house: House): Input | BareStep {
  const chosen = chosenHouse(input);
  if (phase === "place") return { kind: "place", house };
  if (input.name === "offering") return { kind: "sacrifice", house };
  if (house === (chain ?? chosen)) return IDLE;
  if (phase === "pay") {
    if (!chosen && spare.includes(house)) return { name: "paying", house };
    return { kind: "pay", houses: [house, chosen ?? (spare[0] as House)] };
  }
  const own = dogs[turn].includes(house);
  if (own && !chain) return { name: "holding", house };
  // Where no step is meant, the rules still say what is wrong with the house.
  return { kind: "move", from: own ? house : (chain ?? chosen ?? house), to: house };
}

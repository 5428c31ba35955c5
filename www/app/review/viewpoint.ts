// Which side was the player's, and against what level. It follows the game's code in the review's address.
import type { Side } from "kharbga";
import { LEVELS, type Players } from "../../play/seats.js";
import type { FarState } from "../../remote/far-state.js";
import { SIDES } from "../../shared/games.js";

export type Viewpoint = { side?: Side; level?: number };

/** Between friends at one board, or for an onlooker, neither side is the player's own. */
export function viewpointIn({ opponent, side, level, far }: Players & { far?: FarState }): Viewpoint {
  if (far) return far.watching ? {} : { side: far.side };
  return opponent === "computer" ? { side, level } : {};
}

/** Reads what follows the code in an address such as `#/review/CODE/attacker/2.5`. */
export function viewpointOf(parts: string[]): Viewpoint {
  const level = parts.map(Number).find((level) => level >= 1 && level <= LEVELS.length);
  return { side: SIDES.find((side) => parts.includes(side)), level };
}

// Which side was the player's, and against what level. It follows the game's code in the review's address.
import type { Side } from "kharbga";
import { LEVELS, type Players } from "../../play/seats.js";
import type { Ledger } from "../../remote/ledger.js";
import { SIDES } from "../../shared/games.js";

export type Seat = { side?: Side; level?: number };

/** Between friends at one board, or for an onlooker, neither side is the player's own. */
export function seatIn({ opponent, side, level, far }: Players & { far?: Ledger }): Seat {
  if (far) return far.watching ? {} : { side: far.side };
  return opponent === "computer" ? { side, level } : {};
}

/** Such as `#/review/CODE/attacker/2.5`. */
export function reviewAddress(code: string, { side, level }: Seat = {}): string {
  return ["#/review", code, side, level].filter(Boolean).join("/");
}

export function seatOf(address: string): Seat {
  const parts = address.split("/").slice(3);
  const level = parts.map(Number).find((level) => level >= 1 && level <= LEVELS.length);
  return { side: SIDES.find((side) => parts.includes(side)), level };
}

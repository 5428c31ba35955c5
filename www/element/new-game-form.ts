// The fields that say who plays a new game: under the element's board, and on the site's screens.
import { LEVELS, type Players } from "../play/seats.js";
import { field, select } from "../shared/dom.js";
import { SIDES } from "../shared/games.js";
import type { Strings } from "./strings/index.js";

/** The fields keep `players` up to date. */
export function playerFields(players: Players, words: Strings): HTMLElement[] {
  const opponent = select<number | "human">(
    "opponent",
    [...LEVELS, "human"],
    (choice) => (choice === "human" ? words.friend : words.computer(choice) + words.colon + words.levels[choice - 1]),
    players.opponent === "human" ? "human" : players.level,
    (choice) =>
      Object.assign(players, choice === "human" ? { opponent: choice } : { opponent: "computer", level: choice }),
  );
  const side = select(
    "side",
    SIDES,
    (side) => words.sideChoices[side],
    players.side,
    (side) => Object.assign(players, { side }),
  );
  return [field(words.opponent, opponent), field(words.yourSide, side)];
}

// The fields that say who plays a new game: under the element's board, and on the site's screens.
import { type Choice, LEVELS } from "../play/seats.js";
import { field, select } from "../shared/dom.js";
import { SIDES } from "../shared/games.js";
import type { Strings } from "./strings/index.js";

type Opponent = number | "human" | "adaptive";

/** The fields keep `choice` up to date. An adaptive opponent is offered if it is given a name. */
export function playerFields(choice: Choice, words: Strings, adaptiveName?: string): HTMLElement[] {
  const chosen = choice.opponent === "human" ? "human" : choice.adaptive ? "adaptive" : choice.level;
  const levels = [...new Set([...LEVELS, typeof chosen === "number" ? chosen : 1])].sort();
  const nameOf = (opponent: Opponent): string => {
    if (typeof opponent !== "number") return opponent === "human" ? words.friend : (adaptiveName as string);
    return words.computer(opponent) + words.colon + words.levels[Math.floor(opponent) - 1];
  };
  const choose = (opponent: Opponent): void => {
    choice.opponent = opponent === "human" ? opponent : "computer";
    if (typeof opponent === "number") choice.level = opponent;
    if (adaptiveName) choice.adaptive = opponent === "adaptive";
  };
  const opponents: Opponent[] = [...(adaptiveName ? ["adaptive" as const] : []), ...levels, "human"];
  const side = select(
    "side",
    SIDES,
    (side) => words.sideChoices[side],
    choice.side,
    (side) => Object.assign(choice, { side }),
  );
  return [field(words.opponent, select("opponent", opponents, nameOf, chosen, choose)), field(words.yourSide, side)];
}

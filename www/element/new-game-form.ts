// The fields that say who plays a new game: under the element's board, and on the site's screens.
import type { Side } from "../index.js";
import { type Choice, LEVELS } from "../play/seats.js";
import { field, select } from "../shared/dom.js";
import { SIDES } from "../shared/games.js";
import type { Strings } from "./strings/index.js";

type Opponent = number | "human" | "adaptive";

type OpponentField = {
  values: Opponent[];
  value: Opponent;
  text(opponent: Opponent): string;
  /** What choosing an opponent changes. */
  choose(opponent: Opponent): Partial<Choice>;
};

/** The opponents to choose from. An adaptive one is offered if it is given a name. */
export function opponentField(choice: Choice, words: Strings, adaptiveName?: string): OpponentField {
  const value = choice.opponent === "human" ? "human" : choice.adaptive ? "adaptive" : choice.level;
  const levels = [...new Set([...LEVELS, typeof value === "number" ? value : 1])].sort();
  return {
    value,
    values: [...(adaptiveName ? ["adaptive" as const] : []), ...levels, "human"],
    text(opponent) {
      if (typeof opponent !== "number") return opponent === "human" ? words.friend : (adaptiveName as string);
      return words.computer(opponent) + words.colon + words.levels[Math.floor(opponent) - 1];
    },
    choose: (opponent) => ({
      opponent: opponent === "human" ? opponent : "computer",
      ...(typeof opponent === "number" && { level: opponent }),
      ...(adaptiveName && { adaptive: opponent === "adaptive" }),
    }),
  };
}

/** The fields keep `choice` up to date. */
export function playerFields(choice: Choice, words: Strings): HTMLElement[] {
  const { values, value, text, choose } = opponentField(choice, words);
  const opponent = select("opponent", values, text, value, (chosen) => Object.assign(choice, choose(chosen)));
  const sideText = (side: Side): string => words.sideChoices[side];
  const side = select("side", SIDES, sideText, choice.side, (side) => Object.assign(choice, { side }));
  return [field(words.opponent, opponent), field(words.yourSide, side)];
}

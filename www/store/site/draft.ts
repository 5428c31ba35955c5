// The position in the editor, which need not be a legal one.
import type { House, Rules, Side, State } from "../../index.js";
import { bySide, SIDES } from "../../shared/games.js";
import { type Format, oneOf } from "../format.js";

export const PHASES: readonly State["phase"][] = ["move", "place", "open", "pay"];

export type Draft = {
  dogs: Record<Side, House[]>;
  turn: Side;
  phase: State["phase"];
  /** Null follows the rules for a new game. The engine checks them. */
  rules: Partial<Rules> | null;
};

export const DRAFT: Format<Draft> = {
  migrations: [],
  read: ({ dogs, turn, phase, rules }) => ({
    dogs: bySide((side) => {
      const houses = (dogs as Partial<Draft["dogs"]> | undefined)?.[side];
      return Array.isArray(houses) ? houses : [];
    }),
    turn: oneOf(SIDES, turn),
    phase: oneOf(PHASES, phase),
    rules: typeof rules === "object" ? (rules as Draft["rules"]) : null,
  }),
};

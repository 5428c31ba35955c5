// The rule set for the next new game.
import type { Format } from "../format.js";

export type ChosenRules = { ruleSet: string };

export const CHOSEN_RULES: Format<ChosenRules> = {
  migrations: [],
  read: ({ ruleSet }) => ({ ruleSet: typeof ruleSet === "string" ? ruleSet : "" }),
};

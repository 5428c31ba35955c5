// The rule set for the next new game. It has a key of its own, since release 1 drops what it does not know of the settings.
import type { Format } from "../format.js";

export type ChosenRules = { ruleSet: string };

export const CHOSEN_RULES: Format<ChosenRules> = {
  migrations: [],
  read: ({ ruleSet }) => ({ ruleSet: typeof ruleSet === "string" ? ruleSet : "" }),
};

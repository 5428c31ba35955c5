// The ready-made placements, which `npm run lab -- openings` chooses for each named rule set.
import { Game } from "kharbga";
import { ruleSetText } from "../engine/text.js";
import { borrow } from "../shared/games.js";
import type { RuleSet } from "../shared/rule-sets.js";
import openings from "./openings.json";

/** One at random. A player's own rules borrow their variant's placements, those of them that they can play. */
export function readyMade(rules: RuleSet): string | undefined {
  const boards =
    (openings as Record<string, string[]>)[ruleSetText({ variant: rules.variant, size: rules.size })] ?? [];
  const playable = boards.filter((position) => {
    try {
      return borrow(new Game({ position, rules }), (game) => !game.state().outcome);
    } catch {
      return false;
    }
  });
  return playable[Math.floor(Math.random() * playable.length)];
}

import { chosenPlayers, nextLevel } from "../state/site.js";

/** The level that a new game against the computer would have. */
export function usualLevel(): number {
  const { adaptive, level } = chosenPlayers.value;
  return adaptive ? nextLevel.value : level;
}

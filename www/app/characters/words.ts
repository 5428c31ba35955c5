import { characterAt } from "../../play/characters.js";
import { words } from "../language.js";

export function characterName(level: number): string {
  return words().characters[characterAt(level)].name;
}

/** The name with the level, which half levels share a name without. */
export function opponentName(level: number): string {
  return words().named(characterName(level), level);
}

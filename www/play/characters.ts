// The computer's levels as characters, and the player's record against each.
import type { Side } from "../index.js";
import { SIDES } from "../shared/games.js";
import type { Result, Results } from "./results.js";

/** From level 1 up. */
export const CHARACTERS = ["jerboa", "hedgehog", "fennec", "macaque", "gazelle", "jackal", "falcon", "lion"] as const;

export type Character = (typeof CHARACTERS)[number];

export type Tally = { won: number; drawn: number; lost: number };

/** A half level is the character below it, on a good day. */
export function characterAt(level: number): Character {
  return CHARACTERS[Math.floor(level) - 1] as Character;
}

export function levelOf(character: Character): number {
  return CHARACTERS.indexOf(character) + 1;
}

function gamesAgainst({ games }: Results, character: Character, side: Side): Result[] {
  return Object.values(games).filter((result) => characterAt(result.level) === character && result.side === side);
}

export function tally(results: Results, character: Character, side: Side): Tally {
  const played = gamesAgainst(results, character, side);
  const count = (points: number): number => played.filter((result) => result.points === points).length;
  return { won: count(1), drawn: count(0.5), lost: count(0) };
}

/** The sides with which the player has beaten it. Both earn its star. */
export function sidesWon(results: Results, character: Character): Side[] {
  return SIDES.filter((side) => tally(results, character, side).won > 0);
}

export function hasStar(results: Results, character: Character): boolean {
  return sidesWon(results, character).length === SIDES.length;
}

/** The one after the strongest whose star the player has. */
export function nextCharacter(results: Results): Character | undefined {
  const strongest = CHARACTERS.filter((character) => hasStar(results, character)).pop();
  return CHARACTERS[strongest ? levelOf(strongest) : 0];
}

/** What a result added: the first win with its side, or with that the star. */
export function earnedBy(results: Results, key: string): "side" | "star" | undefined {
  const result = results.games[key];
  if (result?.points !== 1) return undefined;
  const character = characterAt(result.level);
  const earlier = Object.entries(results.games).filter(([other, { ended }]) => other !== key && ended <= result.ended);
  const before = sidesWon({ games: Object.fromEntries(earlier) }, character);
  if (before.includes(result.side)) return undefined;
  return before.length > 0 ? "star" : "side";
}

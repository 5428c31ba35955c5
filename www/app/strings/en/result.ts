// The card at the end of a game.
import { plural } from "./counts.js";

const dogs = (count: number): string => plural(count, { one: "# dog", other: "# dogs" });

export const result = {
  me: "Me",
  iWon: "I won!",
  wins: (name: string): string => `${name} wins`,
  took: (name: string, count: number): string => `${name}: ${dogs(count)} taken`,
  chain: (count: number, name: string): string => `Longest chain: ${dogs(count)} (${name})`,
  firstWin: {
    attacker: "Your first win over it as the Attacker.",
    defender: "Your first win over it as the Defender.",
  },
  forStar: {
    attacker: "Now beat it as the Defender to earn its star.",
    defender: "Now beat it as the Attacker to earn its star.",
  },
  star: "You have earned its star.",
  level: {
    up: (level: string): string => `You go up to ${level.toLowerCase()}.`,
    down: (level: string): string => `Back to ${level.toLowerCase()}.`,
  },
  next: (name: string): string => `Next opponent: ${name}`,
  copied: "The link to the game is copied, to send with the picture.",
};

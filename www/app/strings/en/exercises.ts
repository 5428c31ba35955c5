// The screens of puzzles and lessons.
import { plural, turns } from "./counts.js";

const dogs = (count: number): string => plural(count, { one: "# dog", other: "# dogs" });
const within = (count: number): string => (count === 1 ? "this turn" : `within ${turns(count)}`);

export const puzzles = {
  daily: "Puzzle of the day",
  numbered: (number: number): string => `Puzzle ${number}`,
  count: (solved: number, all: number): string => `Solved: ${solved} of ${all}.`,
  grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  theme: "Theme",
  themes: {
    all: "All",
    "long-chain": "Long chain",
    "quiet-trap": "Quiet trap",
    sacrifice: "Asking for two",
    blockade: "Blockade",
    "shutting-in": "Shutting in",
    "keep-opening": "Keeping an opening",
    "take-opening": "Taking the opening away",
    "set-chain": "Setting a chain",
    fortress: "Building a fortress",
  },
  placement: "Placement",
  youAre: { attacker: "You are the Attacker (red).", defender: "You are the Defender (blue)." },
  goals: {
    win: (count: number): string => `Win the game ${within(count)}.`,
    gain: (count: number, limit: number, kept: boolean): string =>
      `Gain ${dogs(count)} ${within(limit)}${kept ? ", and keep that gain after the reply" : ""}.`,
    opening: "Finish placing so that you have a legal first step.",
    noOpening: "Finish placing so that the Attacker has no legal first step.",
    chain: (count: number): string => `Finish placing, then capture ${dogs(count)} in your first turn.`,
    fortress: (count: number): string =>
      `With this pair, wall in ${dogs(count)}, touching only blue dogs that can never be captured.`,
  },
  costs: {
    lost: "That loses the game.",
    down: (count: number): string => `That costs you ${dogs(count)}.`,
    level: "That leaves you no gain.",
    only: (count: number): string => `That leaves you a gain of only ${dogs(count)}.`,
    tooLate: "The goal can no longer be forced in time.",
    noWin: "The win can no longer be forced in time.",
    noOpening: "That leaves you no legal first step, and you lose.",
    openingGone: "After this reply the Defender can take away every first step of yours.",
    openingLeft: "After this reply the Attacker is sure of a first step.",
    chain: (count: number): string =>
      `After this reply your first turn is sure of ${count ? `only ${dogs(count)}` : "no capture"}.`,
    gap: "That leaves a gap in the wall, and the Attacker takes it.",
  },
  goOn: "Good. Go on.",
  standing: (left: number, gain: number): string =>
    `Turns left: ${left}.${gain ? ` So far: ${gain > 0 ? "+" : "−"}${dogs(Math.abs(gain))}.` : ""}`,
  again: "Try again.",
  solved: "Solved!",
  shown: "That is the solution. Now try it yourself.",
  hint: "Hint",
  hintDog: "Look at the marked dog.",
  hintHouse: "Look at the marked house.",
  hintPay: "Pay the marked dogs.",
  noHint: "There is no way on from here. Try again.",
  hintSacrifice: "Ask for two with the marked dog.",
  next: "Next puzzle",
  all: "All puzzles",
};

export const learn = {
  help: "Twelve short tasks on the board take you from nothing to your first game.",
  numbered: (number: number, title: string): string => `${number}. ${title}`,
  done: "done",
  next: "Next",
  placement: "Placing well",
  regional: "Other boards and regional rules",
  playNow: "Play a game",
  retry: "Try again",
  show: "Show me",
  nowYou: "Now try it yourself.",
  all: "Lessons",
};

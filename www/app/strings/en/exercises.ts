// The screens of puzzles and lessons.
import { plural } from "./counts.js";

export const puzzles = {
  title: "Puzzles",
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
  },
  winDogs: (side: string, count: number): string =>
    `You are the ${side}. Gain ${plural(count, { one: "# dog", other: "# dogs" })}.`,
  winGame: (side: string): string => `You are the ${side}. Win the game.`,
  goOn: "Good. Go on.",
  wrong: "There is something better. Try again.",
  solved: "Solved!",
  shown: "That is the solution. Now try it yourself.",
  hint: "Hint",
  hintDog: "Look at the marked dog.",
  hintSacrifice: "Ask for two with the marked dog.",
  next: "Next puzzle",
  all: "All puzzles",
};

export const learn = {
  title: "Lessons",
  help: "Twelve short tasks on the board take you from nothing to your first game.",
  numbered: (number: number, title: string): string => `${number}. ${title}`,
  done: "done",
  next: "Next",
  regional: "Other boards and regional rules",
  playNow: "Play a game",
  retry: "Try again",
  show: "Show me",
  nowYou: "Now try it yourself.",
  all: "Lessons",
};

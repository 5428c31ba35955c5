// The puzzles in the order of their numbers, which never change, and what is said about each.
import type { House, Shape, Side } from "../../index.js";
import type { Answer, Task } from "../../play/exercise.js";
import battles from "../puzzles.json";
import smallBattles from "../puzzles-5x5.json";
import laterBattles from "../puzzles-later.json";
import placements from "../puzzles-placement.json";
import type { MoreStrings } from "../strings/en/more.js";
import type { Judge, Posed, Ruling } from "./judge.js";
import { taskOf } from "./task.js";

export const GRADES = ["easy", "medium", "hard"] as const;
export const PLACEMENT_THEMES = ["keep-opening", "take-opening", "set-chain", "fortress"] as const;
export const THEMES = [
  "long-chain",
  "quiet-trap",
  "sacrifice",
  "blockade",
  "shutting-in",
  ...PLACEMENT_THEMES,
] as const;
export const SETS = ["large", "small", "placement"] as const;
const DAY_MS = 86_400_000;
/** A prime above the number of puzzles, so that days run through all of them and jump between grades. */
const DAILY_STRIDE = 1009;

export type Grade = (typeof GRADES)[number];
export type Theme = (typeof THEMES)[number];
/** `was` is the position that it began from when it was first set. */
export type Puzzle = Posed & {
  was?: string;
  grade: Grade;
  themes: Theme[];
  set: (typeof SETS)[number];
  number: number;
};

type Words = MoreStrings["puzzles"];

/** Each with its set. A new file goes last. */
const FILES: [Puzzle["set"], object[]][] = [
  ["large", battles],
  ["small", smallBattles],
  ["placement", placements],
  ["large", laterBattles],
];

export const PUZZLES = FILES.flatMap(([set, puzzles]) => puzzles.map((puzzle) => ({ ...puzzle, set }))).map(
  (puzzle, index) => ({ ...puzzle, number: index + 1 }),
) as Puzzle[];

/** What a puzzle is remembered as, once solved. */
export const progressName = ({ was, position }: Puzzle): string => was ?? position;

/** The same for everyone on the same calendar day. */
export function dailyPuzzle(now = new Date()): Puzzle {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return PUZZLES[(Math.abs(day) * DAILY_STRIDE) % PUZZLES.length] as Puzzle;
}

/** The next puzzle with `theme` that is not yet solved, if there is one; after the last, the first. */
export function puzzleAfter(puzzle: Puzzle, theme: Theme, isSolved = (_: Puzzle) => false): Puzzle {
  const order = [...PUZZLES.slice(puzzle.number), ...PUZZLES.slice(0, puzzle.number - 1)];
  const themed = order.filter(({ themes }) => themes.includes(theme));
  return themed.find((other) => !isSolved(other)) ?? themed[0] ?? puzzle;
}

export function goalText({ goal, set }: Puzzle, solver: Side, { youAre, goals }: Words): string {
  const stated = (): string => {
    if (goal.aim === "opening") return goals.opening;
    if (goal.aim === "fortress") return goals.fortress(goal.inside.length);
    if (goal.aim === "win") return set === "placement" ? goals.noOpening : goals.win(goal.turns);
    return set === "placement" ? goals.chain(goal.dogs) : goals.gain(goal.dogs, goal.turns, goal.kept);
  };
  return `${youAre[solver]} ${stated()}`;
}

/** What a wrong try has cost, once its reply has been played. */
function costText({ goal, set }: Puzzle, { gain, turnsLeft, lost, chain }: Ruling, { costs }: Words): string {
  if (goal.aim === "fortress") return costs.gap;
  if (lost) return goal.aim === "opening" || chain !== undefined ? costs.noOpening : costs.lost;
  if (goal.aim === "opening") return costs.openingGone;
  if (goal.aim === "win" && set === "placement") return costs.openingLeft;
  if (chain !== undefined) return costs.chain(chain);
  const down = gain < 0 && costs.down(-gain);
  if (goal.aim === "win") return [down, costs.noWin].filter(Boolean).join(" ");
  const standing = down || (gain === 0 ? costs.level : costs.only(gain));
  return turnsLeft > 0 ? `${standing} ${costs.tooLate}` : standing;
}

const rings = (colour: Shape["colour"], houses: House[]): Shape[] => houses.map((from) => ({ colour, from, to: null }));

function answerFor(puzzle: Puzzle, ruling: Ruling, t: Words): Answer {
  const { goal, themes, set } = puzzle;
  const { verdict, reply, turnsLeft, gain } = ruling;
  const text = {
    wrong: () => `${costText(puzzle, ruling, t)} ${t.again}`,
    solved: () => `${t.solved} ${themes.map((theme) => t.themes[theme]).join(" · ")}`,
    onward: () => (set === "placement" ? t.goOn : `${t.goOn} ${t.standing(turnsLeft, goal.aim === "gain" ? gain : 0)}`),
  }[verdict]();
  const shapes = goal.aim === "fortress" && verdict === "solved" ? rings("G", goal.inside) : [];
  return { verdict, reply, note: { text, shapes } };
}

export function puzzleTask(puzzle: Puzzle, judge: Judge, t: Words): Task {
  return taskOf(puzzle, (game) => answerFor(puzzle, judge.rule(game), t));
}

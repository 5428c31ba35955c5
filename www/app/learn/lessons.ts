// The lessons' positions and answers. Their words are in strings/, under the same names.
import type { Task, Verdict } from "../../play/exercise.js";

const afterTwo = (steps: string[], right: boolean): Verdict =>
  steps.length < 2 ? "onward" : right ? "solved" : "wrong";
const ENTRIES = ["d3", "d5", "e4"];

export const LESSONS = {
  placing: {
    position: "7/7/7/7/7/7/7 a place 0",
    solution: ["c4", "e5"],
    judge: (steps) => afterTwo(steps, true),
  },
  stepping: { position: "7/5s1/7/2S4/7/7/7 a move 0", solution: ["c4-c3"], houses: ["c3"] },
  capturing: { position: "7/1s5/7/3Ss1S/7/7/7 a move 0", solution: ["g4xf4"] },
  diagonals: { position: "7/7/4Ss1/6S/4s2/3S3/7 a move 0", solution: ["g4xg5"] },
  between: { position: "7/7/7/2S1S2/3s3/7/6s d move 0", solution: ["d3-d4"], houses: ["d4"] },
  several: { position: "7/3S3/3s3/1Ss1sS1/3S3/7/s6 a move 0", solution: ["d3xd4"] },
  chains: { position: "5S1/3Sss1/7/3Ss1S/7/7/s6 a move 0", solution: ["g4xf4", "f4xf5", "f5xf6"] },
  fortress: { position: "3s1s1/4sss/7/2S4/S6/1S5/3S3 d move 0", solution: ["*f7", "*a3,d1"] },
  paying: { position: "3s3/4sss/7/2S4/S1s4/1S5/7 a pay 0", solution: ["*a3,b2"] },
  shutting: { position: "7/7/4s2/7/7/s6/S1s4 d move 0", solution: ["c1-b1"] },
  blockade: {
    position: "7/7/7/3Ss1S/7/S6/sS5 a move 0",
    solution: ["g4xf4", "b1-c1"],
    judge: (steps, game) =>
      steps[0] !== "g4xf4" ? "wrong" : game.state().blockade ? "onward" : game.state().outcome ? "wrong" : "solved",
  },
  planning: {
    position: "6S/7/7/2s4/7/7/S5s a place 0",
    solution: ["b4", "e4"],
    judge: (steps) => afterTwo(steps, steps.includes("b4") && steps.some((house) => ENTRIES.includes(house))),
  },
} satisfies Record<string, Task>;

export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

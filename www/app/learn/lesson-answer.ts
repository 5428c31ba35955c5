import type { Game } from "../../index.js";
import type { Lesson } from "./lessons.js";

/** What a lesson says to the wrong try that `game` holds. */
export function wrongAnswer(lesson: Lesson, words: { wrong: string; nearly?: string }, game: Game): string {
  return (lesson.beganWell?.(game) && words.nearly) || words.wrong;
}

// What the puzzle of the day's card tells of past days.
import type { Progress } from "../../store/site/progress.js";
import type { MoreStrings } from "../strings/en/more.js";
import { dayName, streakOf } from "./streak.js";

export function longestStreak(progress: Progress): number {
  const ends = progress.days.map((day) => new Date(`${day}T12:00`)).filter((date) => !Number.isNaN(Number(date)));
  const solved = new Set(progress.days);
  const lastDays = ends.filter((date) => !solved.has(dayName(date, -1)));
  return Math.max(0, ...lastDays.map((date) => streakOf(progress, date).days));
}

export function streakText(progress: Progress, today: Date, t: MoreStrings["puzzles"]["streak"]): string {
  const { days, solvedToday } = streakOf(progress, today);
  if (days > 0) return solvedToday ? t.solved(days) : t.waiting(days);
  const best = longestStreak(progress);
  return best > 0 ? t.missed(best) : t.none;
}

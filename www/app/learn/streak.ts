// The run of days on which the puzzle of the day was solved. The first screen loads this, so it imports no puzzles.
import type { Progress } from "../../store/site/progress.js";

/** The calendar day `back` days before `date`, as `2027-03-01`. Counted in UTC, where no day has 23 hours. */
export function dayName(date: Date, back = 0): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() - back)).toISOString().slice(0, 10);
}

/** A run that reached yesterday still stands, since today is not over. */
export function streakOf(progress: Progress, today: Date): { days: number; solvedToday: boolean } {
  const solved = new Set(progress.days);
  const solvedToday = solved.has(dayName(today));
  let days = 0;
  while (solved.has(dayName(today, days + Number(!solvedToday)))) days++;
  return { days, solvedToday };
}

import type { VNode } from "preact";
import { address } from "../addresses.js";
import { moreWords } from "../more-words.js";
import { progress } from "../state/site.js";
import { today } from "../state/today.js";
import { streakText } from "./daily.js";
import { Feature } from "./feature.js";
import { dailyPuzzle } from "./puzzles.js";
import { Week } from "./week.js";

/** Today's puzzle, with its streak in words and the past week in marks. */
export function DailyFeature(): VNode {
  const t = moreWords().puzzles;
  return (
    <Feature href={address.daily} position={dailyPuzzle(today.value).position} title={t.daily} kind="daily">
      <span>{streakText(progress.value, today.value, t.streak)}</span>
      <Week />
    </Feature>
  );
}

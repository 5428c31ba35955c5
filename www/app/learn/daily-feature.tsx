import type { VNode } from "preact";
import { address } from "../addresses.js";
import { Icon } from "../components/icon.js";
import { language } from "../language.js";
import { moreWords } from "../more-words.js";
import { progress } from "../state/site.js";
import { today } from "../state/today.js";
import { streakText } from "./daily.js";
import { Feature } from "./feature.js";
import { dailyPuzzle } from "./puzzles.js";
import { dayName } from "./streak.js";

const DAYS_BACK = [6, 5, 4, 3, 2, 1, 0];

/** Today's puzzle, with its streak in words and the past week in marks. */
export function DailyFeature(): VNode {
  const t = moreWords().puzzles;
  const week = DAYS_BACK.map((back) => dayName(today.value, back));
  const initials = new Intl.DateTimeFormat(language(), { weekday: "narrow", timeZone: "UTC" });
  return (
    <Feature href={address.daily} position={dailyPuzzle(today.value).position} title={t.daily} kind="daily">
      <span>{streakText(progress.value, today.value, t.streak)}</span>
      <span class="week" aria-hidden="true">
        {week.map((day) => (
          <i key={day}>{progress.value.days.includes(day) ? <Icon name="done" /> : initials.format(new Date(day))}</i>
        ))}
      </span>
    </Feature>
  );
}

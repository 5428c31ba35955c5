import type { VNode } from "preact";
import { Icon } from "../components/icon.js";
import { language } from "../language.js";
import { progress } from "../state/site.js";
import { today } from "../state/today.js";
import { dayName } from "./streak.js";

const DAYS_BACK = [6, 5, 4, 3, 2, 1, 0];

/** The last seven days, ticked where the day's puzzle was solved. Screen readers get the streak in words instead. */
export function Week(): VNode {
  const initials = new Intl.DateTimeFormat(language(), { weekday: "narrow", timeZone: "UTC" });
  return (
    <span class="week" aria-hidden="true">
      {DAYS_BACK.map((back) => dayName(today.value, back)).map((day) => (
        <i key={day}>{progress.value.days.includes(day) ? <Icon name="done" /> : initials.format(new Date(day))}</i>
      ))}
    </span>
  );
}

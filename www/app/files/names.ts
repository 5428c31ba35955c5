// The names of saved files.
import type { Side } from "../../index.js";
import { NAME_TAGS, SIDES } from "../../shared/games.js";

const LONGEST_PART = 30;

/** As 2026-12-29, by the player's own calendar. */
export function dateText(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** Only letters and digits, which every file system takes. */
function part(text = ""): string {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, LONGEST_PART).join("");
}

/** A game's players and date, with no ending. `standIns` name the sides that its tags do not. */
export function gameFileName(
  tags: Record<string, string>,
  time = Date.now(),
  standIns: Partial<Record<Side, string>> = {},
): string {
  const players = SIDES.map((side) => part(tags[NAME_TAGS[side]]) || part(standIns[side])).filter(Boolean);
  return [...(players.length ? players : ["kharbga"]), part(tags.Date) || dateText(time)].join("-");
}

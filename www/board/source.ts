// The game that the attributes ask for.
import { Game, type Rules } from "../index.js";

/** A new game from the `position` attribute, or the game in `record`. */
export function gameFromAttributes(element: Element, rules: Partial<Rules>, useRecord: boolean): Game {
  const record = useRecord ? element.getAttribute("record") : null;
  const position = element.getAttribute("position") ?? undefined;
  if (record === null) return new Game({ position, rules });
  // Tags in the record itself come first; the attributes fill in what it leaves out.
  const tags = {
    Position: position?.replace(/\s+/g, " "),
    StallLimit: rules.stallLimit,
    StallResult: rules.stallResult,
  };
  const missing = Object.entries(tags).filter(([name, value]) => value !== undefined && !hasTag(record, name));
  return Game.fromRecord(missing.map(([name, value]) => `[${name} "${value}"]`).join("") + record);
}

function hasTag(record: string, name: string): boolean {
  return new RegExp(`\\[\\s*${name}\\b`, "i").test(record);
}

/** The same game under other rules. Throws if it would have stalled already. */
export function underRules(game: Game, { stallLimit, stallResult }: Rules): Game {
  const record = game.record();
  const headerEnd = record.indexOf('\n[Result "');
  const header = record.slice(0, headerEnd).replace(/\n\[Stall(Limit|Result) .*/g, "");
  return Game.fromRecord(
    `${header}[StallLimit "${stallLimit}"][StallResult "${stallResult}"]${record.slice(headerEnd)}`,
  );
}

import type { Step } from "kharbga";
import type { Overlay } from "kharbga/element";
import { useState } from "preact/hooks";
import type { Moment } from "../../play/moment.js";
import type { Table } from "../../play/table.js";
import { housesOf } from "../../shared/games.js";
import { moreWords } from "../more-words.js";

/** A hint holds only for the moment at which it was asked for. */
type Hint = { moment: Moment; step?: Step; again: boolean };

/** First the dog or the house, and if asked again the step. */
function hintOverlay({ step, again }: Hint): Overlay {
  const t = moreWords().puzzles;
  if (!step) return { message: t.noHint };
  if (step.kind === "pay") return { message: t.hintPay, houses: step.houses };
  if (step.kind === "stop") return { message: t.hintStop };
  return {
    message: step.kind === "place" ? t.hintHouse : step.kind === "sacrifice" && again ? t.hintSacrifice : t.hintDog,
    houses: housesOf(step).slice(0, 1),
    steps: again ? [step.notation] : [],
  };
}

/** What the board shows of a hint, and the function that asks for one. */
export function useHint(table: Table, find: () => Step | undefined): [Overlay | undefined, () => void] {
  const [hint, setHint] = useState<Hint | undefined>(undefined);
  const shown = hint?.moment === table.match.now ? hintOverlay(hint) : undefined;
  const ask = (): void => {
    if (table.playable) setHint({ moment: table.match.now, step: find(), again: Boolean(shown) });
  };
  return [shown, ask];
}

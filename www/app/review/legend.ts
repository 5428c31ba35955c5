// What the colours and marks of a review mean.
import type { Side } from "kharbga";
import { make } from "../../shared/dom.js";
import { SIDES } from "../../shared/games.js";
import { SHAPE_COLOURS } from "../../shared/shapes.js";
import { words } from "../language.js";
import { aside } from "../ui.js";
import { COLOURS } from "./telling.js";

function entry(kind: string, colour: string, text: string): HTMLElement {
  const swatch = make("i", { class: kind });
  swatch.style.color = colour;
  return make("li", {}, swatch, text);
}

export function legend(mine?: Side): HTMLElement[] {
  const t = words().review.legend;
  const drawn = (["played", "better", "follows"] as const).map((name) =>
    entry("ring", SHAPE_COLOURS[COLOURS[name]], t[name]),
  );
  const areas = SIDES.map((side) => entry(`area ${side}`, `var(--${side})`, t.chances(side === mine ? "you" : side)));
  return [make("ul", { class: "legend aside" }, ...drawn, ...areas), aside(t.marks)];
}

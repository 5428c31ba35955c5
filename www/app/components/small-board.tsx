import type { House } from "kharbga";
import type { VNode } from "preact";
import { Geometry } from "../../board/geometry.js";
import { readBoard } from "../../engine/text.js";

/** A position as a picture of three paths, so that a list of them is quick. What stands beside it names it. */
export function SmallBoard({ position }: { position: string }): VNode {
  const [size, { attacker, defender }] = readBoard(position);
  const { houses } = new Geometry(size);
  const each = (chosen: House[], outline: string): string =>
    houses
      .map((house, index) => (chosen.includes(house) ? `M${index % size} ${Math.floor(index / size)}${outline}` : ""))
      .join("");
  const empty = houses.filter((house) => !attacker.includes(house) && !defender.includes(house));
  return (
    <svg class="small-board" viewBox={`-.7 -.7 ${size + 0.4} ${size + 0.4}`} aria-hidden="true">
      <path class="hollows" d={each(empty, "h.001")} />
      <path class="attacker" d={each(attacker, "h.001")} />
      <path class="defender" d={each(defender, "m0-.3.3.3-.3.3-.3-.3z")} />
    </svg>
  );
}

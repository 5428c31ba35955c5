import type { VNode } from "preact";

/** What stands on each house of a position's text, a row at a time from the top. */
const rowsOf = (position: string): string[][] =>
  position
    .replace(/ .*/, "")
    .replace(/\d/g, (gap) => ".".repeat(Number(gap)))
    .split("/")
    .map((row) => [...row]);

/** A position as a picture of three paths, which needs no engine, so that a list of them is quick. Its link names it. */
export function SmallBoard({ position }: { position: string }): VNode {
  const rows = rowsOf(position);
  const each = (letter: string, outline: string): string =>
    rows.flatMap((row, y) => row.map((there, x) => (there === letter ? `M${x} ${y}${outline}` : ""))).join("");
  const side = rows.length + 0.4;
  return (
    <svg class="small-board" viewBox={`-.7 -.7 ${side} ${side}`} aria-hidden="true">
      <path class="hollows" d={each(".", "h.001")} />
      <path class="attacker" d={each("S", "h.001")} />
      <path class="defender" d={each("s", "m0-.3.3.3-.3.3-.3-.3z")} />
    </svg>
  );
}

// A place in an annotated game, as the last part of an address: `12`, or `4.0-2` for two steps into a side line.
import type { Cursor, Path } from "../play/cursor.js";
import type { Table } from "../play/table.js";

export function spotOf({ path, shown }: Cursor): string {
  return [...path.map((turn) => turn.join(".")), shown.count].join("-");
}

/** Goes there, if the game has such a place. */
export function showSpot(table: Table, spot: string): void {
  if (!/^(\d+\.\d+-)*\d+$/.test(spot)) return;
  const parts = spot.split("-").map((part) => part.split(".").map(Number));
  let path: Path = [];
  for (const [start = 0, number = 0] of parts.slice(0, -1)) {
    const turn = table.cursor.read((line) => (start < line.stepCount() ? line.turns(start)[0] : undefined), path);
    if (turn?.start !== start || number >= turn.sideLines) return;
    path = [...path, [start, number]];
  }
  table.show(parts.pop()?.[0] ?? 0, path);
}

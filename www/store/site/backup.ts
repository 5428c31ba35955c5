// Everything that the site has stored, as one file. Taking one in adds to what is here and removes nothing.
import type { Shelf } from "../shelf.js";
import { GAME, PREFIX } from "./keys.js";
import type { Library } from "./library.js";

const FORMAT = "Kharbga backup";
const VERSION = 1;

type Restorable = { key: string; restore(text: string): boolean };

export class Backup {
  constructor(
    private readonly shelf: Shelf,
    private readonly library: Library,
    private readonly slots: Restorable[],
  ) {}

  /** It holds what could not be saved or read as well. */
  write(): string {
    const values = Object.fromEntries(this.shelf.keys(PREFIX).map((key) => [key, this.shelf.text(key)]));
    return JSON.stringify({ format: FORMAT, version: VERSION, values }, null, 1);
  }

  /** Returns the number of games that were new, or why the text was refused. */
  restore(text: string): number | "foreign" | "newer" {
    let file: { format?: unknown; version?: unknown; values?: unknown } | null;
    try {
      file = JSON.parse(text);
    } catch {
      return "foreign";
    }
    if (file?.format !== FORMAT || typeof file.version !== "number") return "foreign";
    if (file.version > VERSION) return "newer";
    const values = Object.entries(file.values ?? {});
    return values.filter(([key, value]) => key.startsWith(PREFIX) && typeof value === "string" && this.add(key, value))
      .length;
  }

  /** Whether it was a game, and a new one. */
  private add(key: string, text: string): boolean {
    const added = key.startsWith(GAME) ? this.library.add(key, text) : null;
    if (added !== null) return added;
    if (this.slots.find((slot) => slot.key === key)?.restore(text)) return false;
    // What this release cannot read is kept for one that can.
    const present = this.shelf.text(key);
    if (present === null) this.shelf.put(key, text);
    else if (present !== text) this.shelf.setAside(key, text);
    return false;
  }
}

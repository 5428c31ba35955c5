// Keeps the game of a board that has a `storage-key`. Nothing that this board did not write is overwritten.
import { Game } from "../index.js";
import type { Players } from "./attributes.js";

const VERSION = 1;

/** `source` is the position or record that the page gave; a game saved for another is not resumed. */
type Saved = Players & { version: typeof VERSION; source: string; record: string };

export class SavedGame {
  /** What the player should be told. */
  trouble: "notSaved" | "setAside" | null = null;
  private lastSeen: string | null = null;
  private asideKey = "";

  constructor(
    private readonly key: string,
    private readonly source: string,
  ) {}

  load(): { game: Game; players: Players } | undefined {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.key);
      if (text === null) return;
      const { version, source, record, opponent, side, level }: Saved = JSON.parse(text);
      if (version !== VERSION || !opponent || !side || !level) throw new Error("not a saved game of this version");
      if (source !== this.source) return;
      const game = Game.fromRecord(record);
      this.lastSeen = text;
      return { game, players: { opponent, side, level } };
    } catch {
      this.trouble = text === null ? "notSaved" : "setAside";
    }
  }

  save(record: string, { opponent, side, level }: Players): void {
    const text = JSON.stringify({
      version: VERSION,
      source: this.source,
      record,
      opponent,
      side,
      level,
    } satisfies Saved);
    try {
      const present = localStorage.getItem(this.key);
      if (present !== null && present !== this.lastSeen) this.setAside(present);
      localStorage.setItem(this.key, text);
      this.lastSeen = text;
      if (this.trouble === "notSaved") this.trouble = null;
    } catch {
      this.trouble = "notSaved";
    }
  }

  private setAside(text: string): void {
    const newKey = `${this.key}:aside:${Date.now()}`;
    // Another tab's game is replaced by its own later steps; what was there at the start is kept for good.
    if (this.lastSeen !== null) this.asideKey ||= `${newKey}:tab`;
    localStorage.setItem(this.lastSeen === null ? newKey : this.asideKey, text);
  }
}

// Saves a match under a key, and follows what other tabs do with it.
import type { Game } from "../index.js";
import type { Match } from "../play/match.js";
import { continues, isAnnotated } from "../shared/games.js";
import { type Fields, serialise } from "./format.js";
import { type Opened, openSaved, SAVED_GAME } from "./saved-game.js";
import type { SafeStorage } from "./storage.js";

export type Owner = {
  /** What is stored beside the record. */
  fields(): Fields;
  /** Loads the fields of a stored game, just before the match does. */
  adopt(fields: Fields): void;
  /** Whether a stored game is this one's kind. Any other is set aside, and never followed. */
  recognises?(fields: Fields): boolean;
  /** Somewhere else to save, when a later release has taken the key or the game has left it. */
  freshKey?(): string;
};

/** Whether `later` can be saved over `earlier` with no step, ending, name or note lost. */
function covers(later: Game, earlier: Game): boolean {
  const tags = later.tags();
  const isPlain = !earlier.outcome() && !isAnnotated(earlier);
  const hasTags = Object.entries(earlier.tags()).every(([name, value]) => tags[name] === value);
  return later.record() === earlier.record() || (isPlain && hasTags && continues(later, earlier));
}

export class Autosave {
  /** The text that the match last loaded or saved. */
  private seen: string | null = null;
  private revision = 0;
  private following = false;

  constructor(
    private readonly storage: SafeStorage,
    public key: string,
    private readonly match: Match,
    private readonly owner: Owner,
  ) {}

  /** Another tab has removed the stored game. The next save puts it back. */
  get removed(): boolean {
    return this.seen !== null && this.storage.text(this.key) === null;
  }

  /** Loads the stored game into the match, if there is one that it can take. */
  resume(): boolean {
    const text = this.storage.text(this.key);
    const stored = this.open(text);
    if (stored.newer) this.storage.report("newer");
    else if (text !== null && !stored.value) this.storage.report("setAside");
    return this.apply(text, stored, "load");
  }

  /** Catches up with another tab. If both have played at once, both lines are kept. */
  sync(): void {
    const text = this.storage.text(this.key);
    if (text === this.seen) return;
    const stored = this.open(text);
    const { game, value } = stored;
    const conflicts = game && value && value.revision <= this.revision && !covers(game, this.match.game);
    if (conflicts && this.seen !== null) {
      game.free();
      this.save();
    } else this.apply(text, stored, "follow");
  }

  save(): void {
    if (this.following) return;
    const { storage, match, owner } = this;
    const present = storage.text(this.key);
    let kept: Fields = {};
    if (present !== null && present === this.seen) kept = JSON.parse(present);
    else if (present !== null) {
      const { game, value, fields, newer } = this.open(present);
      const covered = game && covers(match.game, game);
      game?.free();
      if (newer && !owner.freshKey) return void storage.report("newer");
      if (newer) this.key = owner.freshKey?.() as string;
      else if (covered) kept = fields;
      else storage.setAside(this.key, present);
      this.revision = Math.max(this.revision, value?.revision ?? 0);
    }
    const own = { record: match.game.record(), updated: Date.now(), revision: ++this.revision };
    this.seen = serialise({ ...kept, ...owner.fields(), ...own }, SAVED_GAME);
    storage.put(this.key, this.seen);
  }

  /** Removes the stored game, unless another tab has played on in it, and leaves the key to the tabs that still show it. */
  discard(): void {
    if (this.following || this.seen === null) return;
    if (this.storage.text(this.key) === this.seen) this.storage.remove(this.key);
    this.moveOn();
  }

  /** Leaves the stored game as it is, and saves under a new key from now on. */
  moveOn(): void {
    this.seen = null;
    this.key = this.owner.freshKey?.() ?? this.key;
  }

  private open(text: string | null): Opened {
    const stored = openSaved(text);
    if (this.owner.recognises?.(stored.fields) ?? true) return stored;
    stored.game?.free();
    return { ...stored, game: undefined };
  }

  private apply(text: string | null, { game, value, fields }: Opened, how: "load" | "follow"): boolean {
    if (!game || !value) return false;
    this.seen = text;
    this.revision = Math.max(this.revision, value.revision);
    const record = game.record();
    this.following = true;
    try {
      this.owner.adopt(fields);
      this.match[how](game);
    } finally {
      this.following = false;
    }
    // A listener may have answered the change with one of its own.
    if (this.match.game.record() !== record) this.save();
    return true;
  }
}

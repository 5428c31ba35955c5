// Texts under keys. A text that the browser will not take is held until it does, and nothing is ever thrown.
import { Emitter } from "../shared/emitter.js";

export type Backing = {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
};

export type Premises = {
  /** Shared by every tab. Its own enumerable properties are its keys. Asking for it may throw. */
  lasting(): Backing;
  /** This tab's alone, with a quota of its own; it survives a reload. */
  tab(): Backing;
  /** Where in the tab's storage the unsaved texts wait. */
  unsavedKey: string;
  /** The start of the key for a text that is set aside from `key`. */
  asideKey(key: string): string;
};

/** A text that waits to be saved, and what was stored when it began to. */
type Unsaved = [text: string, replaces: string | null];

/** Different texts get different keys, and the same text the same one, whichever tab sets it aside. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    // The storage is full or blocked, which the caller tells from the missing result.
  }
}

export class Shelf {
  /** Another tab may have changed something. */
  readonly refreshes = new Emitter();
  /** `unsavedKeys`, `troubles` or what is stored may have changed. */
  readonly warnings = new Emitter();
  /** Something could not be read, or was written by a later release and so is left alone. */
  readonly troubles = new Set<"setAside" | "newer">();
  private readonly unsaved: Map<string, Unsaved>;

  constructor(private readonly premises: Premises) {
    this.unsaved = attempt(() => new Map(JSON.parse(this.tabText(premises.unsavedKey) ?? "[]"))) ?? new Map();
    this.flush();
  }

  get unsavedKeys(): string[] {
    return [...this.unsaved.keys()];
  }

  keys(start: string): string[] {
    const stored = attempt(() => Object.keys(this.premises.lasting())) ?? [];
    return [...new Set([...stored, ...this.unsavedKeys])].filter((key) => key.startsWith(start));
  }

  text(key: string): string | null {
    return this.unsaved.get(key)?.[0] ?? this.stored(key);
  }

  put(key: string, text: string): void {
    const [, replaces = this.stored(key)] = this.unsaved.get(key) ?? [];
    // To the end of the queue, behind whatever was set aside to make way for it.
    this.unsaved.delete(key);
    this.unsaved.set(key, [text, replaces]);
    this.flush();
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    attempt(() => this.premises.lasting().removeItem(key));
    this.flush();
  }

  /** Keeps a copy of a text that is about to lose its place. Returns whether the copy is safely stored. */
  setAside(key: string, text: string): boolean {
    const aside = this.asideKey(key, text);
    if (this.text(aside) !== text) this.put(aside, text);
    return !this.unsaved.has(aside);
  }

  report(trouble: "setAside" | "newer"): void {
    if (this.troubles.has(trouble)) return;
    this.troubles.add(trouble);
    this.warnings.emit();
  }

  /** To be called when another tab has written, or may have while this one slept. */
  refresh(): void {
    this.flush();
    this.refreshes.emit();
  }

  tabText(key: string): string | null {
    return attempt(() => this.premises.tab().getItem(key)) ?? null;
  }

  putInTab(key: string, text: string | null): void {
    attempt(() => (text === null ? this.premises.tab().removeItem(key) : this.premises.tab().setItem(key, text)));
  }

  private asideKey(key: string, text: string): string {
    return `${this.premises.asideKey(key)}:${fingerprint(text)}`;
  }

  private stored(key: string): string | null {
    return attempt(() => this.premises.lasting().getItem(key)) ?? null;
  }

  /** Saves what waits, in order, as far as there is room. */
  private flush(): void {
    attempt(() => {
      for (const [key, [text, replaces]] of this.unsaved) {
        const [storage, present] = [this.premises.lasting(), this.stored(key)];
        // Another tab wrote here while this text waited.
        if (present !== null && present !== replaces && present !== text)
          storage.setItem(this.asideKey(key, present), present);
        storage.setItem(key, text);
        this.unsaved.delete(key);
      }
    });
    this.putInTab(this.premises.unsavedKey, this.unsaved.size ? JSON.stringify([...this.unsaved]) : null);
    this.warnings.emit();
  }
}

// Wraps the browser's storage. A text that the browser will not take is held until it does, and nothing is ever thrown.
import { Emitter } from "../shared/emitter.js";

export type WebStorage = {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
};

export type StorageOptions = {
  /** Shared by every tab. Its own enumerable properties are its keys. Asking for it may throw. */
  local(): WebStorage;
  /** This tab's alone, with a quota of its own; it survives a reload. */
  session(): WebStorage;
  /** Where in the tab's storage the unsaved texts wait. */
  unsavedKey: string;
  /** The start of the key for a text that is set aside from `key`. */
  asideKey(key: string): string;
};

/** A text that waits to be saved, and what was stored when it began to. */
type Unsaved = [text: string, replaces: string | null];

/** Different texts get different keys, and the same text the same one, whichever tab sets it aside. */
export function fingerprint(text: string): string {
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

function write(storage: () => WebStorage, key: string, text: string | null): void {
  attempt(() => (text === null ? storage().removeItem(key) : storage().setItem(key, text)));
}

export class SafeStorage {
  /** Another tab may have changed something. */
  readonly refreshes = new Emitter();
  /** `unsavedKeys`, `problems` or what is stored may have changed. */
  readonly changes = new Emitter();
  /** Something could not be read, or was written by a later release and so is left alone. */
  readonly problems = new Set<"setAside" | "newer">();
  private readonly unsaved: Map<string, Unsaved>;

  constructor(private readonly options: StorageOptions) {
    this.unsaved = attempt(() => new Map(JSON.parse(this.tabText(options.unsavedKey) ?? "[]"))) ?? new Map();
    this.flush();
  }

  get unsavedKeys(): string[] {
    return [...this.unsaved.keys()];
  }

  keys(start: string): string[] {
    const stored = attempt(() => Object.keys(this.options.local())) ?? [];
    return [...new Set([...stored, ...this.unsavedKeys])].filter((key) => key.startsWith(start));
  }

  text(key: string): string | null {
    return this.unsaved.get(key)?.[0] ?? this.stored(key);
  }

  put(key: string, text: string): void {
    const [, replaces = this.stored(key)] = this.unsaved.get(key) ?? [];
    // To the end of the queue, which is saved first.
    this.unsaved.delete(key);
    this.unsaved.set(key, [text, replaces]);
    this.flush();
  }

  /** Stores all of the texts now, or none of them. Nothing waits for room. */
  tryPut(texts: Map<string, string>): boolean {
    const before = new Map<string, string | null>();
    const stored = attempt(() => {
      for (const [key, text] of texts) {
        const present = this.stored(key);
        this.options.local().setItem(key, text);
        before.set(key, present);
      }
      return true;
    });
    if (stored) for (const key of texts.keys()) this.unsaved.delete(key);
    else for (const [key, text] of [...before].reverse()) write(this.options.local, key, text);
    return Boolean(stored);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    write(this.options.local, key, null);
    this.flush();
  }

  /** Keeps a copy of a text that is about to lose its place. Returns whether the copy is safely stored. */
  setAside(key: string, text: string): boolean {
    const aside = this.asideKey(key, text);
    if (this.text(aside) !== text) this.put(aside, text);
    return !this.unsaved.has(aside);
  }

  report(problem: "setAside" | "newer"): void {
    if (this.problems.has(problem)) return;
    this.problems.add(problem);
    this.changes.emit();
  }

  /** To be called when another tab has written, or may have while this one slept. */
  refresh(): void {
    this.flush();
    this.refreshes.emit();
  }

  tabText(key: string): string | null {
    return attempt(() => this.options.session().getItem(key)) ?? null;
  }

  putInTab(key: string, text: string | null): void {
    write(this.options.session, key, text);
  }

  /** Where a copy of this text is kept once it is set aside. */
  asideKey(key: string, text: string): string {
    return `${this.options.asideKey(key)}:${fingerprint(text)}`;
  }

  private stored(key: string): string | null {
    return attempt(() => this.options.local().getItem(key)) ?? null;
  }

  private save(key: string): void {
    const waiting = this.unsaved.get(key);
    if (!waiting) return;
    const [[text, replaces], local, present] = [waiting, this.options.local(), this.stored(key)];
    // Another tab wrote here while this text waited.
    if (present !== null && present !== replaces && present !== text)
      local.setItem(this.asideKey(key, present), present);
    local.setItem(key, text);
    this.unsaved.delete(key);
  }

  /** Saves whatever waits and fits, the latest first: that is the game in play. */
  private flush(): void {
    const keys = this.unsavedKeys;
    for (const key of [...keys].reverse()) {
      // A text is not written over before its copy is safe.
      const copies = keys.filter((other) => other.startsWith(`${this.options.asideKey(key)}:`));
      attempt(() => {
        for (const next of [...copies, key]) this.save(next);
      });
    }
    this.putInTab(this.options.unsavedKey, this.unsaved.size ? JSON.stringify([...this.unsaved]) : null);
    this.changes.emit();
  }
}

// One value under one key, which is changed a few fields at a time.
import { type Fields, type Format, parse, type Reading, serialise } from "../format.js";
import type { SafeStorage } from "../storage.js";

export type Importable = { key: string; import(text: string, put?: (merged: string) => void): boolean };

export class StoredValue<T extends Fields> {
  /** Changes that could not be written, because a later release owns the key. */
  private withheld: Partial<T> = {};

  constructor(
    private readonly storage: SafeStorage,
    readonly key: string,
    private readonly format: Format<T>,
    /** What an import changes besides the fields that were never set here. */
    private readonly merge: (own: T, imported: T) => Partial<T> = () => ({}),
  ) {}

  /** Read each time, so that it is never behind another tab. */
  get(): T {
    return { ...this.format.read(this.reading().fields), ...this.withheld };
  }

  /** Writes these fields, and leaves every other as it is stored, known to this release or not. */
  update(change: Partial<T>, put = (text: string) => this.storage.put(this.key, text)): void {
    const { fields, newer } = this.reading();
    if (newer) {
      Object.assign(this.withheld, change);
      this.storage.report("newer");
      this.storage.changes.emit();
    } else put(serialise({ ...fields, ...change }, this.format));
  }

  /** Adds this value's text from a backup. What was chosen here stays. `put` stores the result. False if it cannot be read. */
  import(text: string, put?: (merged: string) => void): boolean {
    const { value, fields } = parse(text, this.format);
    if (!value) return false;
    const chosen = Object.entries(this.reading().fields).filter(([, field]) => field !== null && field !== "");
    this.update({ ...fields, ...Object.fromEntries(chosen), ...this.merge(this.get(), value) } as Partial<T>, put);
    return true;
  }

  private reading(): Reading<T> {
    const text = this.storage.text(this.key);
    const reading = parse(text, this.format);
    if (text !== null && !reading.value && !reading.newer) setAsideUnreadable(this.storage, this.key, text);
    return reading;
  }
}

/** Moves a text that cannot be read to where the player can download it. */
export function setAsideUnreadable(storage: SafeStorage, key: string, text: string): void {
  if (storage.setAside(key, text)) storage.remove(key);
  storage.report("setAside");
}

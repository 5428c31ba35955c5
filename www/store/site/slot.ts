// One value under one key, which is changed a few fields at a time.
import { type Fields, type Format, parse, type Reading, serialise } from "../format.js";
import type { Shelf } from "../shelf.js";

export class Slot<T extends Fields> {
  /** Changes that could not be written, because a later release owns the key. */
  private withheld: Partial<T> = {};

  constructor(
    private readonly shelf: Shelf,
    readonly key: string,
    private readonly format: Format<T>,
    /** The changes that bring a value from a backup together with this one. The backup's wins, if left out. */
    private readonly merge: (own: T, imported: T) => Partial<T> = (_, imported) => imported,
  ) {}

  /** Read each time, so that it is never behind another tab. */
  get(): T {
    return { ...this.format.read(this.reading().fields), ...this.withheld };
  }

  /** Writes these fields, and leaves every other as it is stored, known to this release or not. */
  update(change: Partial<T>): void {
    const { fields, newer } = this.reading();
    if (newer) {
      Object.assign(this.withheld, change);
      this.shelf.report("newer");
    } else this.shelf.put(this.key, serialise({ ...fields, ...change }, this.format));
  }

  /** Takes in this value's text from a backup. False if it cannot be read. */
  restore(text: string): boolean {
    const { value, fields } = parse(text, this.format);
    if (value) this.update({ ...fields, ...this.reading().fields, ...this.merge(this.get(), value) } as Partial<T>);
    return Boolean(value);
  }

  private reading(): Reading<T> {
    const text = this.shelf.text(this.key);
    const reading = parse(text, this.format);
    if (text !== null && !reading.value && !reading.newer) clearAway(this.shelf, this.key, text);
    return reading;
  }
}

/** Moves a text that cannot be read to where the player can download it. */
export function clearAway(shelf: Shelf, key: string, text: string): void {
  if (shelf.setAside(key, text)) shelf.remove(key);
  shelf.report("setAside");
}

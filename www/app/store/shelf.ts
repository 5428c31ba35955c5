// Versioned values in localStorage. What cannot be read is set aside, and a failed write is reported, never thrown.

const PREFIX = "kharbga:";
const ASIDE = "aside:";
export const VERSION = 1;

export type Trouble = "notSaved" | "setAside";

/** Unreadable values that could not even be moved, and so must not be written over. */
const locked = new Set<string>();
let onTrouble: (trouble: Trouble, present: boolean) => void = () => {};

export function watchTrouble(listener: typeof onTrouble): void {
  onTrouble = listener;
}

export function rawText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    onTrouble("notSaved", true);
    return null;
  }
}

export function keysStarting(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export const asideKeys = (): string[] => keysStarting(ASIDE);

/** `check` gives the value its type, or throws. */
export function read<T>(key: string, check: (value: Record<string, unknown>) => T): T | undefined {
  const text = rawText(key);
  if (text === null) return;
  try {
    const value = JSON.parse(text);
    if (value.version !== VERSION) throw new Error("another version wrote this");
    return check(value);
  } catch {
    setAside(key, text);
  }
}

function setAside(key: string, text: string): void {
  try {
    localStorage.setItem(`${PREFIX}${ASIDE}${key}:${Date.now()}`, text);
    localStorage.removeItem(PREFIX + key);
  } catch {
    locked.add(key);
  }
  onTrouble("setAside", true);
}

/** Returns the text written, or null if it could not be. */
export function write(key: string, value: object): string | null {
  const text = JSON.stringify({ version: VERSION, ...value });
  try {
    if (locked.has(key)) throw new Error("the key holds data that could not be set aside");
    localStorage.setItem(PREFIX + key, text);
    onTrouble("notSaved", false);
    return text;
  } catch {
    onTrouble("notSaved", true);
    return null;
  }
}

export function remove(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    onTrouble("notSaved", true);
  }
}

/** For `check` functions: the value, if it is one of the allowed. */
export function oneOf<T>(allowed: readonly T[], value: unknown): T {
  if (!allowed.includes(value as T)) throw new Error(`unexpected value ${value}`);
  return value as T;
}

// Stored values: JSON objects with a version. docs/formats.md says when a version must rise.

export type Fields = Record<string, unknown>;

export type Format<T> = {
  /** The first turns version 1 into 2, and so on; the current version is one more than their number. */
  migrations: ((fields: Fields) => Fields)[];
  /** Gives each field that is missing or bad its default. Throws only if there is nothing to be saved. */
  read(fields: Fields): T;
};

/** `fields` keeps what this release does not know, to be written back. `newer` marks a later release's version. */
export type Reading<T> = { value?: T; fields: Fields; newer?: boolean };

export function parse<T>(text: string | null, { migrations, read }: Format<T>): Reading<T> {
  try {
    const stored = JSON.parse(text ?? "");
    if (!Number.isInteger(stored.version) || stored.version < 1) return { fields: {} };
    if (stored.version > migrations.length + 1) return { fields: stored, newer: true };
    const fields = migrations.slice(stored.version - 1).reduce((older, migrate) => migrate(older), stored);
    return { value: read(fields), fields };
  } catch {
    return { fields: {} };
  }
}

export function serialise(fields: Fields, { migrations }: Format<unknown>): string {
  return JSON.stringify({ ...fields, version: migrations.length + 1 });
}

/** The value if it is one of the allowed, or else the default, which is the first of them unless given. */
export function oneOf<T>(allowed: readonly T[], value: unknown, usual: T = allowed[0] as T): T {
  return allowed.includes(value as T) ? (value as T) : usual;
}

export function numberOr(usual: number, value: unknown, least = 0, most = 8.64e15): number {
  return typeof value === "number" && value >= least && value <= most ? value : usual;
}

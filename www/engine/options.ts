import { KharbgaError } from "./error.js";

/**
 * Copies an options object into plain data, so that no getter or proxy runs while Rust holds a game.
 * Anything else becomes a value that Rust refuses.
 */
export function plainOptions(value: unknown): Record<string, unknown> | null | undefined {
  if (value === undefined) return undefined;
  try {
    if (Object.prototype.toString.call(value) !== "[object Object]") return null;
    const copy: Record<string, unknown> = { ...(value as object) };
    if (copy.rules !== undefined) copy.rules = plainOptions(copy.rules);
    return copy;
  } catch {
    throw new KharbgaError("invalid-argument", "the options could not be read");
  }
}

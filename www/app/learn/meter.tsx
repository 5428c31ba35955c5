import type { VNode } from "preact";

/** A bar that repeats a count which is written beside it. */
export function Meter({ done, all }: { done: number; all: number }): VNode {
  return (
    <span class="meter">
      <span style={{ width: `${(100 * done) / all}%` }} />
    </span>
  );
}

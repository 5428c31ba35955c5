import type { VNode } from "preact";

/** Marks the turn that decided the game. With no `label` it is only a picture. */
export function Star({ label }: { label?: string }): VNode {
  return (
    <svg class="star" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z" />
    </svg>
  );
}

import type { ComponentChildren, VNode } from "preact";

type Props = { kind?: "alert" | "status"; children?: ComponentChildren };

/** A message that screen readers announce. It stays on the page while empty, or they would miss its change. */
export function Notice({ kind = "alert", children }: Props): VNode {
  return (
    <p role={kind} class={kind}>
      {children || null}
    </p>
  );
}

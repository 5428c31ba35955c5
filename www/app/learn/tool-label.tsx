import type { VNode } from "preact";
import { ICONS as BOARD_ICONS } from "../../shared/icons.js";

const ICONS = {
  hint: BOARD_ICONS.hint,
  retry: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
  show: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  next: "M4 12h16M14 6l6 6-6 6",
  list: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
};

/** What stands on a button under a lesson or a puzzle. */
export function ToolLabel({ icon, text }: { icon: keyof typeof ICONS; text: string }): VNode {
  return (
    <>
      <svg class={`${icon}-icon`} viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {text}
    </>
  );
}

import type { VNode } from "preact";
import { ICONS as BOARD_ICONS } from "../../shared/icons.js";

const ICONS = {
  ...BOARD_ICONS,
  menu: "M4 7h16M4 12h16M4 17h16",
  learn: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  sound: "M4 10v4h4l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 10v4h4l5 4V6l-5 4zM17 10l4 4M21 10l-4 4",
  close: "m6 6 12 12M18 6 6 18",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  quick: "M13 3 5 14h6l-1 7 8-11h-6z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  done: "m5 13 4 4L19 7",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

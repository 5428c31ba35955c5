// What the device is like just now.
import { type ReadonlySignal, signal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** There is room beside the board. styles/wide.css has the same test. */
export const wide = media("(min-aspect-ratio: 5/4) and (min-width: 560px)");
export const prefersDark = media("(prefers-color-scheme: dark)");

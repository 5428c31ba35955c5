// The reader's place in a long list. It is kept in the history's entry, so that Back and a reload return to it.
import { numberOr } from "../store/format.js";
import { remember } from "./ui.js";

/** Browsers limit how often the history is written. */
const SETTLE_MS = 200;

/** How many items were shown, and how far down the page was. Both are 0 on a first visit. */
export function placeOf(): { shown: number; scroll: number } {
  return { shown: numberOr(0, history.state?.shown), scroll: numberOr(0, history.state?.scroll) };
}

export function keepPlace(shown: () => number, signal: AbortSignal): void {
  const { hash } = location;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const note = (): void => {
    if (!signal.aborted && location.hash === hash) remember({ shown: shown(), scroll: scrollY });
  };
  const noteSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(note, SETTLE_MS);
  };
  // A click may leave the screen, or change what is shown.
  const onClick = (): void => {
    note();
    noteSoon();
  };
  addEventListener("scroll", noteSoon);
  addEventListener("click", onClick, true);
  signal.addEventListener("abort", () => {
    removeEventListener("scroll", noteSoon);
    removeEventListener("click", onClick, true);
  });
}

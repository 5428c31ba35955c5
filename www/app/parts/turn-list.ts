// A game's turns as buttons, with back and forward. It follows a table, and tells it where to look.
import type { Turn } from "kharbga";
import type { Table } from "../../play/table.js";
import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { iconButton } from "../ui.js";

export function turnList(table: Table, signal: AbortSignal): HTMLElement {
  const { match, cursor } = table;
  const list = make("ol", { class: "turn-list", "aria-label": words().turns });
  const turns: Turn[] = [];
  let marked: Element | null | undefined;

  const back = (): void => table.show(turns.filter(({ end }) => end < cursor.shown.count).pop()?.end ?? 0);
  const forward = (): void => table.playThrough(turns.find(({ end }) => end > cursor.shown.count)?.end ?? 0);
  const latest = iconButton("last", words().latest, () => table.show(match.now.count));
  const element = make(
    "div",
    { class: "turns", dir: "ltr" },
    iconButton("back", words().back, back),
    list,
    iconButton("forward", words().forward, forward),
    latest,
  );

  const mark = (): void => {
    const { count } = cursor.shown;
    const item = list.children[turns.findIndex(({ end }) => end >= count)]?.querySelector("button");
    latest.setAttribute("aria-disabled", String(!cursor.past));
    marked?.removeAttribute("aria-current");
    marked?.setAttribute("tabindex", "-1");
    item?.setAttribute("aria-current", String(count > 0));
    item?.setAttribute("tabindex", "0");
    // In the next frame, when the list is on the page and its layout is due anyway.
    if (item && item !== marked) requestAnimationFrame(() => centre(item));
    marked = item;
  };
  const centre = (item: HTMLElement): void =>
    list.scrollTo(item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2, item.offsetTop - list.clientHeight / 2);
  /** Makes the turns again from the one that holds step `from`. */
  const fill = (from: number): void => {
    while ((turns[turns.length - 1]?.end ?? 0) > from) {
      turns.pop();
      list.lastChild?.remove();
    }
    for (const turn of match.game.turns(from)) {
      const { number, notation, side, end } = turn;
      const text = turns[turns.length - 1]?.number === number ? notation : `${number}. ${notation}`;
      const item = make("button", { type: "button", tabindex: "-1" }, text);
      item.onclick = () => table.show(end);
      list.append(make("li", { class: side }, item));
      turns.push(turn);
    }
    element.hidden = turns.length === 0;
    mark();
  };

  list.onkeydown = (event) => {
    const move = { ArrowLeft: back, ArrowRight: forward }[event.key];
    if (!move) return;
    event.preventDefault();
    move();
    list.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  };
  match.changes.on(
    ({ step, before }) => fill(step ? Math.max(0, Math.min(before.count, match.now.count) - 1) : 0),
    signal,
  );
  table.transitions.on((transition) => transition === "stay" || mark(), signal);
  fill(0);
  return element;
}

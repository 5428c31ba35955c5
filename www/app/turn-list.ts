// A game's turns as buttons, with back and forward. It follows a board, and tells it where to look.
import type { KharbgaGame } from "kharbga/element";
import { make } from "../shared/dom.js";
import { borrow } from "../shared/games.js";
import { words } from "./language.js";
import { iconButton } from "./ui.js";

export function turnList(board: KharbgaGame): HTMLElement {
  const list = make("ol", { class: "turn-list", "aria-label": words().turns });
  /** The step count at the end of each turn. */
  let ends: number[] = [];

  const back = (): void => {
    board.shownStep = ends.filter((end) => end < board.shownStep).pop() ?? 0;
  };
  const forward = (): void => {
    // Step by step, so that the turn is animated.
    const end = ends.find((end) => end > board.shownStep) ?? 0;
    while (board.shownStep < end) board.shownStep += 1;
  };
  const element = make(
    "div",
    { class: "turns", dir: "ltr" },
    iconButton("back", words().back, back),
    list,
    iconButton("forward", words().forward, forward),
  );

  const mark = (): void => {
    const shown = ends.findIndex((end) => end >= board.shownStep);
    for (const [index, item] of Array.from(list.querySelectorAll("button")).entries()) {
      const current = index === shown && board.shownStep > 0;
      item.setAttribute("aria-current", String(current));
      item.tabIndex = index === shown ? 0 : -1;
      if (current)
        list.scrollTo(
          item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
          item.offsetTop - list.clientHeight / 2,
        );
    }
  };
  const fill = (): void => {
    const turns = borrow(board.game, (game) => game.turns());
    ends = turns.map((turn) => turn.end);
    element.hidden = turns.length === 0;
    // Only the turns that changed are made again, since this runs after every step.
    for (const [index, { number, notation, side, end }] of turns.entries()) {
      const text = turns[index - 1]?.number === number ? notation : `${number}. ${notation}`;
      if (list.children[index]?.textContent === text) continue;
      while (list.children[index]) list.lastChild?.remove();
      const item = make("button", { type: "button" }, text);
      item.onclick = () => {
        board.shownStep = end;
      };
      list.append(make("li", { class: side }, item));
    }
    while (list.children[turns.length]) list.lastChild?.remove();
  };

  list.onkeydown = (event) => {
    const move = { ArrowLeft: back, ArrowRight: forward }[event.key];
    if (!move) return;
    event.preventDefault();
    move();
    mark();
    list.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  };
  board.addEventListener("kharbga-change", fill);
  board.addEventListener("kharbga-show", mark);
  fill();
  return element;
}

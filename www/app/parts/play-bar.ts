// The play screen's bar has two pages: what the moment needs, and the rest behind "More".
// styles/boards.css sorts the element's own buttons between them, so `controls` still says what the game allows.
import type { Match } from "../../play/match.js";
import { icon, make } from "../../shared/dom.js";
import { words } from "../language.js";
import { ICONS } from "../ui.js";

export type BarPage = "main" | "more";

export function onPage<Control extends HTMLElement>(page: BarPage, control: Control): Control {
  control.slot = "controls";
  control.dataset.on = page;
  return control;
}

export function barButton(
  name: string,
  page: BarPage,
  picture: string,
  text: string,
  act: () => unknown,
): HTMLButtonElement {
  const element = make("button", { type: "button", class: "bar-button", "data-action": name }, icon(picture), text);
  element.onclick = () => void act();
  return onPage(page, element);
}

export function barLink(href: string, page: BarPage, picture: string, text: string): HTMLAnchorElement {
  return onPage(page, make("a", { href, class: "bar-button" }, icon(picture), text));
}

/** Ends the bar with the button that turns its page. Playing on turns it back. */
export function addPageTurner(board: HTMLElement, match: Match, turned: () => void, signal: AbortSignal): void {
  const turner = make("button", { type: "button", slot: "controls", class: "bar-button", "data-action": "turn-bar" });
  const turnTo = (page: BarPage): void => {
    if (board.dataset.page === page) return;
    const more = page === "more";
    board.dataset.page = page;
    turner.setAttribute("aria-expanded", String(more));
    turner.replaceChildren(icon(ICONS[more ? "close" : "more"]), words().bar[more ? "close" : "more"]);
    turned();
  };
  turner.onclick = () => turnTo(board.dataset.page === "more" ? "main" : "more");
  turner.onkeydown = ({ key }) => void (key === "Escape" && turnTo("main"));
  match.changes.on(({ step, after }) => {
    // Not the other player's step, which would take a button from under the finger.
    if (!step || after.state.outcome || match.seats[step.side].kind === "person") turnTo("main");
  }, signal);
  board.append(turner);
  turnTo("main");
}

// The few kinds of control that the screens are made of.
import type { KharbgaGame } from "kharbga/element";
import { icon, make } from "../shared/dom.js";
import { language, words } from "./language.js";
import { settings } from "./store/settings.js";

type Child = Node | string;

/** What a screen is given: the rest of its address, and a signal that fires when it is left. */
export type Visit = { argument: string; signal: AbortSignal };
export type Screen = (visit: Visit) => HTMLElement;

export const ICONS = {
  new: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  learn: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  sound: "M4 10v4h4l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 10v4h4l5 4V6l-5 4zM17 10l4 4M21 10l-4 4",
  close: "m6 6 12 12M18 6 6 18",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  done: "m5 13 4 4L19 7",
};

/** `name` identifies the button in any language. */
export function button(name: string, text: string, act: () => unknown, kind = ""): HTMLButtonElement {
  const element = make("button", { type: "button", "data-action": name, class: `button ${kind}` }, text);
  element.onclick = () => void act();
  return element;
}

export function iconButton(name: keyof typeof ICONS, label: string, act: () => unknown): HTMLButtonElement {
  const element = button(name, "", act, "icon");
  element.append(icon(ICONS[name]));
  element.setAttribute("aria-label", label);
  return element;
}

export function linkButton(href: string, text: string, kind = ""): HTMLAnchorElement {
  return make("a", { href, class: `button ${kind}` }, text);
}

export function row(...children: Child[]): HTMLElement {
  return make("div", { class: "row" }, ...children);
}

export function paragraph(...children: Child[]): HTMLElement {
  return make("p", {}, ...children);
}

/** A place for a message that screen readers announce. */
export function notice(kind: "alert" | "status" = "alert"): HTMLElement {
  return make("p", { role: kind, class: kind });
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return make("label", { class: "field" }, make("span", {}, label), control);
}

export function select<T extends string | number>(
  name: string,
  values: readonly T[],
  textOf: (value: T) => string,
  chosen: T,
  change: (value: T) => void,
): HTMLSelectElement {
  const element = make(
    "select",
    { name },
    ...values.map((value) => make("option", { value: String(value) }, textOf(value))),
  );
  element.value = String(chosen);
  element.onchange = () => change(values[element.selectedIndex] as T);
  return element;
}

export function checkbox(
  name: string,
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
): HTMLElement {
  const box = Object.assign(make("input", { type: "checkbox", name }), { checked });
  box.onchange = () => change(box.checked);
  return make("label", { class: "check" }, box, label);
}

/** A box of text to copy. Where the clipboard is withheld, the text is left selected. */
export function copyBox(name: string, label: string): { element: HTMLElement; show(text: string): void } {
  const box = make("textarea", { name, readonly: "", dir: "ltr", rows: "4" });
  const told = notice("status");
  const copy = async (): Promise<void> => {
    box.select();
    const copied = await navigator.clipboard?.writeText(box.value).then(
      () => true,
      () => false,
    );
    told.textContent = copied ? words().copied : words().copyByHand;
  };
  return {
    element: make(
      "div",
      { class: "stack" },
      field(label, box),
      row(button(`copy-${name}`, words().copy, copy, "primary"), told),
    ),
    show(text) {
      box.value = text;
      told.textContent = "";
    },
  };
}

/** A screen of text and controls. */
export function page(title: string, ...children: Child[]): HTMLElement {
  return make("section", { class: "page stack" }, make("h1", { tabindex: "-1" }, title), ...children);
}

/** A screen that is mostly a board, with its title left to screen readers. */
export function boardPage(title: string, board: KharbgaGame, ...beside: Child[]): HTMLElement {
  board.classList.add("main-board");
  board.append(make("div", { class: "beside stack" }, ...beside));
  return make("section", { class: "board-page" }, make("h1", { tabindex: "-1", class: "spoken" }, title), board);
}

/** A board's screen for a lesson or a puzzle, whose title shows. */
export function exercisePage(title: string, board: KharbgaGame, ...beside: Child[]): HTMLElement {
  const screen = boardPage(title, board, ...beside);
  screen.classList.add("exercise");
  screen.querySelector("h1")?.classList.remove("spoken");
  return screen;
}

/** A board that follows the player's settings. */
export function makeBoard(attributes: Record<string, string>): KharbgaGame {
  const { theme, speed, sound } = settings();
  const board = make("kharbga-game", { lang: language(), theme, speed, ...attributes });
  board.toggleAttribute("sound", sound);
  return board;
}

export function go(hash: string): void {
  // Going to the screen that is open draws it afresh.
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

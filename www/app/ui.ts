// The few kinds of control that the screens are made of.
import { field, icon, make } from "../shared/dom.js";
import { ICONS as SHARED_ICONS } from "../shared/icons.js";
import { copyText } from "./clipboard.js";
import { words } from "./language.js";
import type { Handover } from "./link.js";

type Child = Node | string;

/** What a screen is given: the rest of its address, and a signal that fires when it is left. */
export type Visit = { argument: string; spot: string; signal: AbortSignal };
export type Screen = (visit: Visit) => HTMLElement;

export const ICONS = {
  ...SHARED_ICONS,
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

/** A line of help, in smaller type. */
export function aside(text: string): HTMLElement {
  return make("p", { class: "aside" }, text);
}

/** A place for a message that screen readers announce. */
export function notice(kind: "alert" | "status" = "alert"): HTMLElement {
  return make("p", { role: kind, class: kind });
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

export type CopyBox = {
  element: HTMLElement;
  show(text: string): void;
  /** Says what came of sending the text some other way, if that fell back on copying. */
  report(how: Handover["how"]): void;
};

/** A box of text to copy. Where the clipboard is withheld, the text is left selected. */
export function copyBox(name: string, label: string): CopyBox {
  const box = make("textarea", { name, readonly: "", dir: "ltr", rows: "4" });
  const told = notice("status");
  const report = (how: Handover["how"]): void => {
    if (how === "by-hand") {
      box.focus();
      box.setSelectionRange(0, box.value.length);
    }
    told.textContent = { copied: words().copied, "by-hand": words().copyByHand, shared: "", cancelled: "" }[how];
  };
  const copy = async (): Promise<void> => report((await copyText(box.value)) ? "copied" : "by-hand");
  return {
    element: make(
      "div",
      { class: "stack" },
      field(label, box),
      row(button(`copy-${name}`, words().copy, copy, "primary"), told),
    ),
    report,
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

/** Keeps a screen's state, and its address, in this entry of the browser's history. */
export function remember(state: object | null, hash = location.hash): void {
  try {
    history.replaceState(state, "", hash);
  } catch {
    // Safari refuses the hundredth change in half a minute; the next one that it takes makes up for it.
  }
}

export function go(hash: string): void {
  // Going to the screen that is open draws it afresh.
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

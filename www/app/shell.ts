// What surrounds every screen: the header, the banners, and the document's language and theme.
import { icon, make } from "../shared/dom.js";
import { language, words } from "./language.js";
import { banners, drawBanners } from "./parts/banners.js";
import { dressBoards } from "./parts/boards.js";
import { destinations } from "./parts/destinations.js";
import { settings, store } from "./store.js";
import { ICONS, iconButton } from "./ui.js";

/** Beside the board where the screen is wider than it is tall; styles/wide.css has the same test. */
const WIDE = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 560px)");
const DARK = matchMedia("(prefers-color-scheme: dark)");

const header = make("header");
export const main = make("main");

function muteButton(): HTMLElement {
  const { sound } = settings();
  const element = iconButton(sound ? "sound" : "muted", sound ? words().mute : words().unmute, () => {
    store.settings.update({ sound: !sound });
    dressBoards();
    for (const box of Array.from(document.querySelectorAll<HTMLInputElement>("input[name=sound]")))
      box.checked = !sound;
    const next = muteButton();
    element.replaceWith(next);
    next.focus();
  });
  return element;
}

function followTheme(): void {
  const { theme } = settings();
  document.documentElement.dataset.theme = theme === "auto" && DARK.matches ? "dark" : theme;
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
}

function layOutBoard(screen: HTMLElement): void {
  screen.querySelector(".main-board")?.setAttribute("layout", WIDE.matches ? "wide" : "tall");
}

/** Draws the shell round the screen that is in `main`. */
export function drawShell(): void {
  const t = words();
  Object.assign(document.documentElement, { lang: language(), dir: language() === "ar" ? "rtl" : "ltr" });
  const links = destinations()
    .slice(0, 6)
    .map(([href, text]) => make("a", { href, "aria-current": String(href === (location.hash || "#/")) }, text));
  const iconLink = (name: "learn" | "menu", label: string): HTMLElement =>
    make("a", { href: `#/${name}`, class: `button icon ${name}`, "aria-label": label }, icon(ICONS[name]));
  const home = make(
    "a",
    { href: "#/", class: "brand" },
    make("span", { class: "logo" }),
    make("span", { class: "name" }, t.name),
  );
  header.replaceChildren(
    home,
    make("nav", {}, ...links),
    iconLink("learn", t.learn.title),
    muteButton(),
    iconLink("menu", t.menu),
  );
  drawBanners();
  dressBoards();
  followTheme();
}

/** The screen goes in last, so that its board is measured and painted only once. */
export function showScreen(screen: HTMLElement): void {
  main.replaceChildren();
  drawShell();
  layOutBoard(screen);
  main.append(screen);
  document.title = `${screen.querySelector("h1")?.textContent} · ${words().name}`;
}

export function mountShell(): void {
  document.body.replaceChildren(header, make("div", { class: "content" }, banners, main));
  store.shelf.warnings.on(drawBanners);
  // The board gives up the height that the banners take.
  new ResizeObserver(() => main.style.setProperty("--banners", `${banners.offsetHeight}px`)).observe(banners);
  DARK.addEventListener("change", followTheme);
  WIDE.addEventListener("change", () => layOutBoard(main));
}

// embed.html: a board for an iframe, with its attributes in the fragment.
import { make } from "../shared/dom.js";

/** Not `storage-key` or `worker-src`: anyone can write a fragment, and those reach into this site's own origin. */
const ALLOWED = [
  ...["opponent", "side", "level", "position", "record", "rules", "stall-limit", "stall-result"],
  ...["readonly", "exercise", "start", "moves", "marks", "caption", "verdict"],
  ...["lang", "theme", "pieces", "speed", "threats", "sound", "controls"],
];
/** In pixels. Below this the frame scrolls instead. */
const SMALLEST_BOARD = 220;

const main = document.querySelector("main") as HTMLElement;

/** The host chose the frame's height, so the board gives way to whatever stands round it. */
function fit(): void {
  const board = main.firstElementChild?.shadowRoot?.querySelector<HTMLElement>(".board");
  if (!board) return;
  const room = innerHeight - (main.offsetHeight - board.offsetHeight) - 1;
  main.style.setProperty("--kharbga-board-size", `${Math.max(SMALLEST_BOARD, room)}px`);
}

function show(): void {
  const given = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => ALLOWED.includes(name));
  const attributes = { lang: navigator.language, ...Object.fromEntries(given) };
  document.documentElement.lang = attributes.lang;
  main.replaceChildren(make("kharbga-game", attributes));
  fit();
}

show();
addEventListener("hashchange", show);
addEventListener("resize", fit);
// In the next frame, since a change of size from within the observer is reported as an error.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(main);

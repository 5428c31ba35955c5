// Boards on the site's screens, and the pages that are built round one.
import type { Game } from "kharbga";
import type { KharbgaGame } from "kharbga/element";
import { guests } from "../../element/session.js";
import { Match } from "../../play/match.js";
import { NOBODY, type Seat } from "../../play/seats.js";
import { Table } from "../../play/table.js";
import { make } from "../../shared/dom.js";
import { bySide } from "../../shared/games.js";
import { language } from "../language.js";
import { settings } from "../store.js";

function dress(board: Element): void {
  const { theme, speed, sound, threats } = settings();
  for (const [name, value] of Object.entries({ lang: language(), theme, speed })) board.setAttribute(name, value);
  board.toggleAttribute("sound", sound);
  board.toggleAttribute("threats", threats && board.hasAttribute("data-playing"));
}

/** Takes a change of settings to the boards on the page. */
export function dressBoards(): void {
  for (const board of Array.from(document.querySelectorAll("[data-dressed]"))) dress(board);
}

/** A board that follows the player's settings. */
export function makeBoard(attributes: Record<string, string>): KharbgaGame {
  const board = make("kharbga-game", { ...attributes, "data-dressed": "" });
  dress(board);
  return board;
}

/** A board that shows `table` until `signal` fires. */
export function boardFor(table: Table, signal: AbortSignal, attributes: Record<string, string> = {}): KharbgaGame {
  const board = makeBoard({ controls: "none", verdict: "", ...attributes });
  guests.set(board, { table, signal });
  return board;
}

/** A table that lasts as long as a screen, with `seat` on both sides. It takes `game` over. */
export function tableFor(game: Game, signal: AbortSignal, seat: Seat = NOBODY): Table {
  const seats = bySide(() => seat);
  const match = new Match(game, seats);
  signal.addEventListener("abort", () => match.park());
  return new Table(match, seat === NOBODY);
}

/** A screen that is mostly a board, with its title left to screen readers. */
export function boardPage(title: string, board: KharbgaGame, ...beside: (Node | string)[]): HTMLElement {
  board.classList.add("main-board");
  board.append(make("div", { class: "beside stack" }, ...beside));
  return make("section", { class: "board-page" }, make("h1", { tabindex: "-1", class: "spoken" }, title), board);
}

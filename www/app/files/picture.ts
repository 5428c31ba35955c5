import { Game, type Shape } from "kharbga";
import { make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { language } from "../language.js";
import { settings } from "../state/site.js";
import { saveFile } from "./save.js";

const PICTURE_PIXELS = 1024;

/** Draws the game on a board of its own, out of sight, so that the picture is as large on a phone. */
export function savePicture(name: string, record: string, shapes: Shape[] = []): void {
  const look = { lang: language(), theme: settings.value.theme };
  const board = make("kharbga-game", { ...look, readonly: "", class: "offstage", "aria-hidden": "true" });
  board.style.setProperty("--kharbga-board-size", `${PICTURE_PIXELS / devicePixelRatio}px`);
  borrow(Game.fromRecord(record), (game) => Object.assign(board, { game, overlay: { shapes } }));
  document.body.append(board);
  const canvas = board.shadowRoot?.querySelector<HTMLCanvasElement>(".board canvas");
  canvas?.toBlob((picture) => picture && saveFile(`${name}.png`, picture));
  board.remove();
}

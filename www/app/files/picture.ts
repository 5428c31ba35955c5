// A position as a picture.
import { Game, type Shape } from "kharbga";
import { make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { language } from "../language.js";
import { settings } from "../state/site.js";
import { saveFile } from "./save.js";

const PICTURE_PIXELS = 1024;

/** Draws the game on a board of its own, out of sight, so that the picture is as large on a phone. */
export function boardPicture(record: string, shapes: Shape[], pixels: number): HTMLCanvasElement {
  const { theme, pieces } = settings.value;
  const look = { lang: language(), theme, pieces };
  const board = make("kharbga-game", { ...look, readonly: "", class: "offstage", "aria-hidden": "true" });
  board.style.setProperty("--kharbga-board-size", `${pixels / devicePixelRatio}px`);
  borrow(Game.fromRecord(record), (game) => Object.assign(board, { game, overlay: { shapes } }));
  document.body.append(board);
  const picture = Object.assign(make("canvas"), { width: pixels, height: pixels });
  const drawn = board.shadowRoot?.querySelector(".board canvas") as HTMLCanvasElement;
  picture.getContext("2d")?.drawImage(drawn, 0, 0, pixels, pixels);
  board.remove();
  return picture;
}

export function savePicture(name: string, record: string, shapes: Shape[] = []): void {
  boardPicture(record, shapes, PICTURE_PIXELS).toBlob((picture) => picture && saveFile(`${name}.png`, picture));
}

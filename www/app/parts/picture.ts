import type { Game, Shape } from "kharbga";
import { saveFile } from "../files.js";
import { makeBoard } from "./boards.js";

const PICTURE_PIXELS = 1024;

/** Draws the game on a board of its own, out of sight, so that the picture is as large on a phone. */
export function savePicture(game: Game, shapes: Shape[] = []): void {
  const board = makeBoard({ readonly: "", class: "offstage", "aria-hidden": "true" });
  board.style.setProperty("--kharbga-board-size", `${PICTURE_PIXELS / devicePixelRatio}px`);
  board.game = game;
  board.overlay = { shapes };
  document.body.append(board);
  const canvas = board.shadowRoot?.querySelector<HTMLCanvasElement>(".board canvas");
  canvas?.toBlob((picture) => picture && saveFile("kharbga.png", picture));
  board.remove();
}

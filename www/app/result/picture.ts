// A finished game as a picture to send: the result, the last position and the heaps.
import { paintHeap } from "../../board/heap.js";
import type { Character } from "../../play/characters.js";
import { make } from "../../shared/dom.js";
import { otherSide, SIDES } from "../../shared/games.js";
import { PORTRAIT_SIZE, PORTRAITS } from "../characters/portraits.js";
import { boardPicture } from "../files/picture.js";
import { words } from "../language.js";
import { shownTheme } from "../state/device.js";
import { settings } from "../state/site.js";
import type { Facts } from "./facts.js";

const [WIDTH, HEIGHT, MARGIN] = [900, 1320, 50];
const BOARD = WIDTH - 2 * MARGIN;

function paintPortrait(
  brush: CanvasRenderingContext2D,
  character: Character,
  x: number,
  y: number,
  size: number,
): void {
  const { ground, shapes } = PORTRAITS[character];
  brush.save();
  brush.translate(x, y);
  brush.scale(size / PORTRAIT_SIZE, size / PORTRAIT_SIZE);
  brush.beginPath();
  brush.arc(PORTRAIT_SIZE / 2, PORTRAIT_SIZE / 2, PORTRAIT_SIZE / 2, 0, 2 * Math.PI);
  brush.clip();
  brush.fillStyle = ground;
  brush.fill();
  for (const [colour, path] of shapes) {
    brush.fillStyle = colour;
    // Once as it is drawn, and once in the mirror.
    for (let half = 0; half < 2; half++) {
      brush.fill(new Path2D(path));
      brush.transform(-1, 0, 0, 1, PORTRAIT_SIZE, 0);
    }
  }
  brush.restore();
}

export function resultPicture({ headline, character, players, chain }: Facts, record: string): Promise<Blob | null> {
  const canvas = Object.assign(make("canvas"), { width: WIDTH, height: HEIGHT });
  const brush = canvas.getContext("2d") as CanvasRenderingContext2D;
  const page = getComputedStyle(document.body);
  const write = (text: string, x: number, y: number, size: number, room: number, colour = page.color): void => {
    Object.assign(brush, { font: `bold ${size}px ${page.fontFamily}`, fillStyle: colour, textAlign: "center" });
    brush.direction = page.direction as CanvasDirection;
    brush.fillText(text, x, y, room);
  };
  brush.fillStyle = page.backgroundColor;
  brush.fillRect(0, 0, WIDTH, HEIGHT);
  if (character) paintPortrait(brush, character, MARGIN, 30, 140);
  const [middle, room] = character ? [WIDTH / 2 + 80, BOARD - 160] : [WIDTH / 2, BOARD];
  write(headline, middle, 105, 72, room);
  write(words().name, middle, 160, 34, room, page.getPropertyValue("--mark"));
  brush.drawImage(boardPicture(record, [], BOARD), MARGIN, 195, BOARD, BOARD);
  for (const [index, side] of SIDES.entries()) {
    const { name, taken } = players[side];
    const heap = Object.assign(make("canvas"), { width: 360, height: 150 });
    const centre = MARGIN + BOARD * (index ? 0.75 : 0.25);
    paintHeap(heap, { side: otherSide(side), count: taken, pieces: settings.value.pieces, theme: shownTheme.value });
    brush.drawImage(heap, centre - heap.width / 2, 1010);
    write(`${name} · ${taken}`, centre, 1210, 42, BOARD / 2 - 20, page.getPropertyValue(`--${side}`));
  }
  write(chain, WIDTH / 2, 1280, 32, BOARD);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
}

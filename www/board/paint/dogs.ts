// Paints one dog. Its number fixes its outline, size, shade and how it lies, so that no two are quite alike.
import type { Side } from "../../index.js";
import { type Brush, fill, graded, light, type Palette, polyline, scatter, shade, sheet, stroke } from "./brush.js";
import { SETS, type Traits } from "./pieces.js";

/** Draws round the brush's origin, within one unit. */
export function drawDog(brush: Brush, side: Side, dog: number, palette: Palette): void {
  const piece = SETS[palette.pieces][side];
  const traits: Traits = (trait) => 2 * scatter(64 * dog + trait) - 1;
  const outline = piece.outline(traits);
  const size = 1 + 0.045 * traits(1);
  // Only the shape is turned: the light falls from the top left on every dog.
  const turned = (drop: number, draw: () => void): void => {
    brush.save();
    brush.transform(size, 0, 0, size, drop / 2, drop);
    brush.rotate(piece.turn * traits(0));
    draw();
    brush.restore();
  };
  const trace = (): void => {
    polyline(brush, outline);
    brush.closePath();
  };
  if (!palette.flat) {
    // A blurred shadow would take longer than all the rest.
    turned(0.045, trace);
    fill(brush, shade(0.3));
    stroke(brush, shade(0.12), 0.05);
  }
  turned(0, trace);
  fill(brush, palette[side]);
  if (!palette.flat) {
    const tone = 0.05 * traits(2);
    const gloss = brush.createRadialGradient(-0.11, -0.14, 0.02, -0.03, -0.04, 0.46);
    fill(brush, graded(gloss, [0, light(0.36 + tone)], [0.42, light(0.05 + tone)], [1, shade(0.44 - 3 * tone)]));
  }
  stroke(brush, palette.flat ? palette.ink : shade(0.5), palette.flat ? 0.035 : 0.016);
  if (!(palette.flat && piece.textured)) turned(0, () => piece.decorate(brush, traits, outline));
}

/** One dog on a canvas that is one house wide. */
export function paintDog(
  side: Side,
  dog: number,
  pixels: number,
  palette: Palette,
  canvas?: HTMLCanvasElement,
): HTMLCanvasElement {
  const brush = sheet(pixels, 1, canvas);
  brush.translate(0.5, 0.5);
  drawDog(brush, side, dog, palette);
  return brush.canvas;
}

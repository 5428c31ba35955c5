// The dogs: the Attacker's are pebbles and the Defender's are shells, so that shape tells them apart too.
import type { Side } from "../../index.js";
import {
  type Brush,
  circle,
  fill,
  graded,
  light,
  type Palette,
  polyline,
  scatter,
  shade,
  sheet,
  stroke,
  TAU,
} from "./brush.js";

const RIBS = 7;
const HINGE = { x: 0, y: 0.3 };

function pebbleOutline(brush: Brush): void {
  const points = Array.from({ length: 48 }, (_, index) => {
    const angle = (index / 48) * TAU;
    const radius = 0.325 + 0.02 * Math.cos(2 * angle + 0.6) + 0.011 * Math.sin(3 * angle);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  polyline(brush, points);
  brush.closePath();
}

/** A point on the shell's fan, `rib` ribs from its left end. */
function fan(rib: number, radius: number): [number, number] {
  const angle = Math.PI * (0.95 + (1.1 * rib) / RIBS);
  return [radius * Math.cos(angle), radius * Math.sin(angle) * 0.97];
}

function shellOutline(brush: Brush): void {
  brush.beginPath();
  brush.moveTo(-0.14, 0.32);
  brush.lineTo(-0.13, 0.22);
  brush.lineTo(...fan(0, 0.33));
  for (let rib = 1; rib <= RIBS; rib++) brush.quadraticCurveTo(...fan(rib - 0.5, 0.41), ...fan(rib, 0.33));
  brush.lineTo(0.13, 0.22);
  brush.lineTo(0.14, 0.32);
  brush.closePath();
}

/** One dog, turned by `angle`, on a canvas that is one house wide. */
export function paintDog(
  side: Side,
  pixels: number,
  palette: Palette,
  angle: number,
  canvas?: HTMLCanvasElement,
): HTMLCanvasElement {
  const brush = sheet(pixels, 1, canvas);
  const outline = side === "attacker" ? pebbleOutline : shellOutline;
  brush.translate(0.5, 0.5);
  brush.rotate(angle);
  brush.save();
  if (!palette.flat) {
    brush.shadowColor = shade(0.6);
    brush.shadowBlur = 0.07 * pixels;
    brush.shadowOffsetX = 0.025 * pixels;
    brush.shadowOffsetY = 0.045 * pixels;
  }
  outline(brush);
  fill(brush, palette[side]);
  brush.restore();
  if (!palette.flat) {
    const gloss = brush.createRadialGradient(-0.11, -0.14, 0.02, -0.03, -0.04, 0.44);
    fill(brush, graded(gloss, [0, light(0.42)], [0.42, light(0.04)], [0.7, shade(0.06)], [1, shade(0.45)]));
  }
  stroke(brush, palette.flat ? palette.ink : shade(0.4), palette.flat ? 0.035 : 0.014);
  brush.clip();

  if (side === "defender") {
    for (let rib = 1; rib < RIBS; rib++) {
      const [x, y] = fan(rib, 0.32);
      polyline(brush, [HINGE, { x, y }]);
      stroke(brush, light(palette.flat ? 0.9 : 0.5), 0.02);
    }
  } else if (!palette.flat) {
    for (let fleck = 0; fleck < 60; fleck += 2) {
      circle(brush, { x: 0.6 * scatter(fleck) - 0.3, y: 0.6 * scatter(fleck + 1) - 0.3 }, 0.011);
      fill(brush, fleck % 4 ? shade(0.16) : light(0.2));
    }
  }
  return brush.canvas;
}

// How rings and arrows look, on the canvas and in an SVG alike.
import type { Shape } from "../index.js";

type Point = { x: number; y: number };

/** The same in every theme, since an author's words may name them. */
export const SHAPE_COLOURS: Record<Shape["colour"], string> = {
  G: "#15803d",
  R: "#dc1626",
  B: "#1d4ed8",
  Y: "#eaa800",
};

/** The points of an arrow's stroke, in houses. It is set a little to one side, so that a step and its return both show. */
export function arrowOutline(from: Point, to: Point): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, aside = 0): Point => ({
    x: from.x + across * along - down * (aside + 0.12),
    y: from.y + down * along + across * (aside + 0.12),
  });
  const tip = at(length - 0.1);
  return [at(0.2), tip, at(length - 0.3, 0.15), tip, at(length - 0.3, -0.15)];
}

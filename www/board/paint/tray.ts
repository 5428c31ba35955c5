// A player's strip of sand. It holds the pile in hand during the placement, and then the heap of dogs taken.
import type { Side } from "../../index.js";
import { windowOf } from "../../shared/dom.js";
import type { Point } from "../geometry.js";
import { type Brush, type Palette, scatter } from "./brush.js";
import { drawDog } from "./dogs.js";

/** A place for a dog, with the width of a house at that dog's scale. */
export type Spot = Point & { size: number };

export class Tray {
  /** In CSS pixels; 0 while the page shows something else in place of the players. */
  width = 0;
  private height = 0;
  private mirrored = false;
  private total = 0;
  /** What the picture depends on, other than its dogs. */
  private key = "";
  private painted: number[] = [];

  constructor(readonly canvas: HTMLCanvasElement) {}

  /** `total` dogs fill it. */
  measure(total: number): void {
    const { canvas } = this;
    this.width = canvas.offsetWidth;
    this.height = canvas.offsetHeight;
    this.mirrored = windowOf(canvas).getComputedStyle(canvas).direction === "rtl";
    this.total = total;
  }

  /** It fills from where a line of text starts. A dog's spot does not depend on those after it, so none shifts. */
  spot(index: number): Spot {
    const { width, height } = this;
    const size = 0.5 * height + 7;
    const pitch = Math.min(0.5 * size, (width - 1.3 * size) / (this.total - 1));
    const along = 0.65 * size + pitch * (index + 0.6 * scatter(index) - 0.3);
    const across = (index % 2 ? 0.5 : -0.5) * (1 - 0.3 * scatter(index + 50)) * (height - 0.72 * size);
    return { x: this.mirrored ? width - along : along, y: height / 2 + across, size };
  }

  forget(): void {
    this.key = "";
  }

  paint(side: Side, dogs: number[], palette: Palette): void {
    const { canvas, width, height } = this;
    const ratio = windowOf(canvas).devicePixelRatio;
    const key = JSON.stringify([side, palette, width, height, ratio, this.mirrored, this.total]);
    if (!width) return;
    // A heap that grows is only added to, which keeps a capture's last frame short.
    if (key !== this.key || this.painted.some((dog, index) => dog !== dogs[index])) {
      Object.assign(canvas, { width: width * ratio, height: height * ratio });
      this.painted = [];
    }
    const brush = canvas.getContext("2d") as Brush;
    brush.lineCap = brush.lineJoin = "round";
    dogs.forEach((dog, index) => {
      if (index < this.painted.length) return;
      const { x, y, size } = this.spot(index);
      brush.setTransform(size * ratio, 0, 0, size * ratio, x * ratio, y * ratio);
      drawDog(brush, side, dog, palette);
    });
    this.key = key;
    this.painted = dogs;
  }
}

// Dogs on their way between the board and a tray. They leave the board's canvas, so each is an element over the page.
import { make } from "../../shared/dom.js";
import type { Point } from "../geometry.js";
import type { Tray } from "./tray.js";

export type Flight = {
  sprite: HTMLCanvasElement;
  /** In houses. */
  house: Point;
  tray: Tray;
  index: number;
  /** From 0 at the house to 1 in the tray. */
  share: number;
};

export class Flights {
  /** It must cover the board and the trays. */
  readonly element = make("div", { class: "flights", "aria-hidden": "true" });

  /** `board` is `span` houses wide. */
  show(flights: Flight[], board: HTMLElement, span: number): void {
    const { element } = this;
    const sprites = flights.map(({ sprite }) => sprite);
    if (sprites.length !== element.childElementCount || sprites.some((sprite) => !sprite.parentNode))
      element.replaceChildren(...sprites);
    if (!sprites.length) return;
    // Measured each time, since the page may scroll under a sticky board, or be scaled.
    const own = element.getBoundingClientRect();
    const zoom = own.width / element.offsetWidth;
    const cornerOf = (part: Element): Point => {
      const { x, y } = part.getBoundingClientRect();
      return { x: (x - own.x) / zoom, y: (y - own.y) / zoom };
    };
    const [origin, unit] = [cornerOf(board), board.offsetWidth / span];
    for (const { sprite, house, tray, index, share } of flights) {
      const [corner, spot] = [cornerOf(tray.canvas), tray.spot(index)];
      const mix = (start: number, end: number): number => start + (end - start) * share;
      const size = mix(unit, spot.size) * (1 + 1.8 * share * (1 - share));
      const [x, y] = (["x", "y"] as const).map(
        (axis) => mix(origin[axis] + house[axis] * unit, corner[axis] + spot[axis]) - size / 2,
      );
      sprite.style.transform = `translate(${x}px,${y}px) scale(${size / sprite.width})`;
    }
  }
}

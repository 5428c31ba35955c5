// Paints a scene, and a step in motion, on the canvas. The sand and the dogs are drawn once for each size.
import type { House, Side } from "../../index.js";
import { windowOf } from "../../shared/dom.js";
import { bySide, otherSide, SIDES } from "../../shared/games.js";
import type { Geometry, Point } from "../geometry.js";
import type { Drag } from "../grid.js";
import { type Lineup, lossesOf } from "../lineup.js";
import type { Scene } from "../scene.js";
import { landingOf, type Motion, SLIDE } from "../timeline.js";
import { circle, type Look, paletteOf, sheet, stamp, stroke } from "./brush.js";
import { paintDog } from "./dogs.js";
import { type Flight, Flights } from "./flights.js";
import { paintOverDogs, paintUnderDogs, type Surface } from "./marks.js";
import { paintSand } from "./sand.js";
import { Tray } from "./tray.js";

const LARGEST_CANVAS = 2400;
/** A dog that lies nearly upright. */
const EMBLEM_DOG = 0;
/** In the first frame a side's dogs share this many pictures, since painting 48 would delay it. */
const FIRST_LOOKS = 4;
const LATEST_TRAYS_MS = 300;

/** A player's canvases: the side's dog, and the tray. */
export type Card = Record<"emblem" | "tray", HTMLCanvasElement>;

/** Each dog has a picture, painted when it is first needed. */
type Kit = Surface & { key: string; sand: HTMLCanvasElement } & Record<Side, HTMLCanvasElement[]>;
/** A dog that is not at rest. With `flight` it is on its way to or from a tray, where one is shown. */
type Pose = Point & {
  side: Side;
  dog?: number;
  scale: number;
  alpha?: number;
  flight?: Omit<Flight, "sprite" | "house">;
};

const ease = (share: number): number => (share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share));

export class Painter {
  readonly flights = new Flights();
  private readonly trays: Record<Side, Tray>;
  private kit: Kit | undefined;
  private firstFrame: "due" | "shown" | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly cards: Record<Side, Card>,
    private readonly repaint: () => void,
  ) {
    this.trays = bySide((side) => new Tray(cards[side].tray));
  }

  /** Takes up the canvases' sizes and colours. It reads the layout, so it is not called for every frame. */
  measure(geometry: Geometry, look: Look): void {
    const { canvas } = this;
    if (!canvas.offsetWidth) return;
    const view = windowOf(canvas);
    const [{ devicePixelRatio }, style] = [view, view.getComputedStyle(canvas)];
    // Never less than the laid-out width: a transform that shrinks the board ends without a word.
    const width = Math.max(Number.parseFloat(style.width), canvas.getBoundingClientRect().width);
    const pixels = Math.min(LARGEST_CANVAS, Math.round(width * devicePixelRatio));
    const palette = paletteOf(style, look);
    for (const side of SIDES) this.trays[side].measure(geometry.houses.length >> 1);
    const key = JSON.stringify([pixels, palette, geometry.size]);
    if (key === this.kit?.key) return;
    for (const side of SIDES)
      paintDog(side, EMBLEM_DOG, Math.ceil(36 * devicePixelRatio), palette, this.cards[side].emblem);
    const [brush, sand] = [sheet(pixels, geometry.span, this.canvas), paintSand(pixels, geometry, palette)];
    this.kit = { key, brush, palette, geometry, sand, attacker: [], defender: [] };
    if (!this.firstFrame) this.awaitFirstFrame(view);
  }

  forget(): void {
    this.kit = undefined;
    if (this.firstFrame === "due") this.firstFrame = undefined;
    for (const side of SIDES) this.trays[side].forget();
  }

  paint(scene: Scene, motion: Motion | null, drag: Drag | null): void {
    const { kit } = this;
    if (!kit) return;
    const { brush, geometry } = kit;
    const unit = kit.sand.width / geometry.span;
    const spriteOf = (side: Side, house: House, inHand?: number): HTMLCanvasElement => {
      // The dogs of an overlay are in no lineup.
      const own = inHand ?? scene.lineup.board.get(house) ?? geometry.houses.indexOf(house);
      const dog = this.firstFrame === "shown" || motion ? own : own % FIRST_LOOKS;
      kit[side][dog] ??= paintDog(side, dog, Math.round(unit) || 1, kit.palette);
      return kit[side][dog];
    };
    stamp(brush, kit.sand, { x: geometry.span / 2, y: geometry.span / 2 });
    paintUnderDogs(kit, scene);

    const moving = motion ? this.poses(geometry, scene.lineup, motion) : new Map<House, Pose>();
    for (const side of SIDES)
      for (const house of scene.dogs[side]) {
        if (house === drag?.from) moving.set(house, { ...drag.at, side, scale: 1.25 });
        if (!moving.has(house)) stamp(brush, spriteOf(side, house), geometry.middleOf(house));
      }
    paintOverDogs(kit, scene);
    const flights: Flight[] = [];
    for (const [house, pose] of moving) {
      const [sprite, { flight }] = [spriteOf(pose.side, house, pose.dog), pose];
      if (motion?.gliding && flight?.tray.width && flight.share)
        flights.push({ ...flight, sprite, house: geometry.middleOf(house) });
      else stamp(brush, sprite, pose, pose.scale, pose.alpha);
    }
    if (motion) this.ringLeavers(kit, motion);
    this.flights.show(flights, this.canvas, geometry.span);
    if (this.firstFrame === "shown") this.paintTrays(kit, scene.lineup, motion);
  }

  /** The trays and each dog's own look wait, so that the board is seen no later for them. */
  private awaitFirstFrame(view: Window): void {
    this.firstFrame = "due";
    const finish = (): void => {
      this.firstFrame = "shown";
      this.repaint();
    };
    // A tap that is waiting goes first. Safari has no idle callback.
    view.requestAnimationFrame(
      () => view.requestIdleCallback?.(finish, { timeout: LATEST_TRAYS_MS }) ?? setTimeout(finish),
    );
  }

  private paintTrays({ palette }: Kit, { hand, lost }: Lineup, motion: Motion | null): void {
    for (const side of SIDES) {
      const [tray, enemy] = [this.trays[side], otherSide(side)];
      const placing = motion?.step.kind === "place" && motion.step.side === side;
      if (hand[side].length) tray.paint(side, placing ? hand[side].slice(0, -1) : hand[side], palette);
      else tray.paint(enemy, lost[enemy], palette);
    }
  }

  /** The dogs that a step moves, adds or removes. */
  private poses(geometry: Geometry, { hand, lost }: Lineup, motion: Motion): Map<House, Pose> {
    const { step, gliding } = motion;
    const poses = new Map<House, Pose>();
    const gone = gliding ? departure(motion) : Math.round(departure(motion));
    const losses = lossesOf(step);
    losses.houses.forEach((house, order) => {
      const [{ x, y }, { side }] = [geometry.middleOf(house), losses];
      const flight = { tray: this.trays[otherSide(side)], index: lost[side].length + order, share: gone };
      poses.set(house, { side, x, y: y - 0.35 * gone, scale: 1 + 0.3 * gone, alpha: 1 - gone, flight });
    });
    const { side } = step;
    const share = gliding ? ease(motion.progress / landingOf(step)) : 1;
    if (step.kind === "place") {
      const index = hand[side].length - 1;
      const flight = { tray: this.trays[side], index, share: 1 - share };
      const at = geometry.middleOf(step.house);
      poses.set(step.house, { ...at, side, dog: hand[side][index], scale: 1.45 - 0.45 * share, alpha: share, flight });
    } else if (step.kind === "move") {
      const [from, to] = [geometry.middleOf(step.from), geometry.middleOf(step.to)];
      const mix = (axis: keyof Point): number => from[axis] + (to[axis] - from[axis]) * share;
      poses.set(step.from, { side, x: mix("x"), y: mix("y"), scale: 1 + share * (1 - share) * 0.4 });
    }
    return poses;
  }

  private ringLeavers({ brush, palette, geometry }: Kit, motion: Motion): void {
    if (motion.step.kind === "move" && motion.progress < SLIDE) return;
    const gone = motion.gliding ? departure(motion) : 0;
    brush.globalAlpha = 1 - gone;
    for (const house of lossesOf(motion.step).houses) {
      circle(brush, geometry.middleOf(house), 0.44 + 0.12 * gone);
      stroke(brush, palette.warning, 0.07);
    }
    brush.globalAlpha = 1;
  }
}

/** How far the leaving dogs have got, from 0 to 1. They linger first, so that the eye can find them. */
function departure({ progress }: Motion): number {
  return ease((progress - SLIDE - 0.08) / 0.52);
}

// Paints a scene, and a step in motion, on the canvas. The sand and the dogs are drawn once for each size.
import type { House, Side } from "../../index.js";
import { windowOf } from "../../shared/dom.js";
import { housesOf, SIDES } from "../../shared/games.js";
import type { Geometry, Point } from "../geometry.js";
import type { Drag } from "../grid.js";
import type { Scene } from "../scene.js";
import type { Motion } from "../timeline.js";
import { COLOURS, circle, type Palette, scatter, sheet, stroke } from "./brush.js";
import { paintDog } from "./dogs.js";
import { paintOverDogs, paintUnderDogs, type Surface } from "./marks.js";
import { paintSand } from "./sand.js";

/** The share of a capturing step that the slide takes; the captured dogs leave in the rest. */
export const SLIDE = 0.42;
const LARGEST_CANVAS = 2400;

/** Each dog lies a little askew, as one dropped by hand does. */
const TILTS = [-0.3, -0.15, 0, 0.15, 0.3];

/** Each side has a picture for each tilt, painted when it is first needed. */
type Kit = Surface & { key: string; sand: HTMLCanvasElement } & Record<Side, HTMLCanvasElement[]>;
/** `tilt` is a place in TILTS. */
type Pose = Point & { tilt: number; scale: number; alpha: number };

const ease = (share: number): number => (share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share));

function resting(geometry: Geometry, house: House): Pose {
  const tilt = Math.floor(TILTS.length * scatter(geometry.houses.indexOf(house)));
  return { ...geometry.middleOf(house), tilt, scale: 1, alpha: 1 };
}

export class Painter {
  private kit: Kit | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly emblems: Record<Side, HTMLCanvasElement>,
  ) {}

  /** Takes up the canvas's size and colours. It reads the layout, so it is not called for every frame. */
  measure(geometry: Geometry, flat: boolean): void {
    const { canvas } = this;
    if (!canvas.offsetWidth) return;
    const [{ devicePixelRatio }, style] = [windowOf(canvas), windowOf(canvas).getComputedStyle(canvas)];
    // Never less than the laid-out width: a transform that shrinks the board ends without a word.
    const width = Math.max(Number.parseFloat(style.width), canvas.getBoundingClientRect().width);
    const pixels = Math.min(LARGEST_CANVAS, Math.round(width * devicePixelRatio));
    const colours = Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
    const palette = { ...colours, flat } as Palette;
    const key = JSON.stringify([pixels, palette, geometry.size]);
    if (key === this.kit?.key) return;
    for (const side of SIDES) paintDog(side, Math.ceil(36 * devicePixelRatio), palette, 0, this.emblems[side]);
    const [brush, sand] = [sheet(pixels, geometry.span, this.canvas), paintSand(pixels, geometry, palette)];
    this.kit = { key, brush, palette, geometry, sand, attacker: [], defender: [] };
  }

  forget(): void {
    this.kit = undefined;
  }

  paint(scene: Scene, motion: Motion | null, drag: Drag | null): void {
    const { kit } = this;
    if (!kit) return;
    const { brush, geometry } = kit;
    // Copying whole pixels is many times faster than scaling or turning them, on a phone without a GPU canvas.
    const unit = kit.sand.width / geometry.span;
    const stamp = (image: HTMLCanvasElement, { x, y }: Point, scale = 1, alpha = 1): void => {
      const size = image.width * scale;
      brush.save();
      brush.resetTransform();
      brush.globalAlpha = alpha;
      brush.drawImage(image, Math.round(x * unit - size / 2), Math.round(y * unit - size / 2), size, size);
      brush.restore();
    };
    const put = (side: Side, pose: Pose): void => {
      const tilt = Math.round(pose.tilt);
      kit[side][tilt] ??= paintDog(side, Math.round(unit) || 1, kit.palette, TILTS[tilt] ?? 0);
      stamp(kit[side][tilt], pose, pose.scale, pose.alpha);
    };
    stamp(kit.sand, { x: geometry.span / 2, y: geometry.span / 2 });
    paintUnderDogs(kit, scene);

    const moving = motion ? this.poses(geometry, motion) : new Map<House, Pose>();
    if (drag) moving.set(drag.from, { ...resting(geometry, drag.from), ...drag.at, scale: 1.25 });
    for (const side of SIDES)
      for (const house of scene.dogs[side]) if (!moving.has(house)) put(side, resting(geometry, house));
    paintOverDogs(kit, scene);
    for (const [house, pose] of moving) {
      const side = SIDES.find((side) => scene.dogs[side].includes(house)) ?? motion?.step.side;
      if (side) put(side, pose);
    }
    if (motion) this.ringLeavers(kit, motion);
  }

  /** The dogs that a step moves, adds or removes. */
  private poses(geometry: Geometry, motion: Motion): Map<House, Pose> {
    const { step, gliding } = motion;
    const progress = gliding ? motion.progress : 1;
    const poses = new Map<House, Pose>();
    const gone = gliding ? departure(motion) : Math.round(departure(motion));
    for (const house of leavers(motion)) {
      const pose = resting(geometry, house);
      poses.set(house, { ...pose, y: pose.y - 0.35 * gone, scale: 1 + 0.3 * gone, alpha: 1 - gone });
    }
    if (step.kind === "place") {
      const landed = ease(progress / 0.8);
      poses.set(step.house, { ...resting(geometry, step.house), scale: 1.45 - 0.45 * landed, alpha: landed });
    } else if (step.kind === "move") {
      const share = ease(progress / (step.captures.length ? SLIDE : 0.9));
      const [from, to] = [resting(geometry, step.from), resting(geometry, step.to)];
      const mix = (part: keyof Pose): number => from[part] + (to[part] - from[part]) * share;
      poses.set(step.from, {
        x: mix("x"),
        y: mix("y"),
        tilt: mix("tilt"),
        scale: 1 + share * (1 - share) * 0.4,
        alpha: 1,
      });
    }
    return poses;
  }

  private ringLeavers({ brush, palette, geometry }: Kit, motion: Motion): void {
    if (motion.step.kind === "move" && motion.progress < SLIDE) return;
    const gone = motion.gliding ? departure(motion) : 0;
    brush.globalAlpha = 1 - gone;
    for (const house of leavers(motion)) {
      circle(brush, geometry.middleOf(house), 0.44 + 0.12 * gone);
      stroke(brush, palette.warning, 0.07);
    }
    brush.globalAlpha = 1;
  }
}

function leavers({ step }: Motion): House[] {
  return step.kind === "pay" || step.kind === "sacrifice" ? housesOf(step) : step.captures;
}

/** How far the leaving dogs have got, from 0 to 1. They linger first, so that the eye can find them. */
function departure({ progress }: Motion): number {
  return ease((progress - SLIDE - 0.08) / 0.45);
}

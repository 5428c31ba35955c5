// Everything that one board shows, kept in step with its controller.
import type { House, Step } from "../index.js";
import { make } from "../shared/dom.js";
import type { Players } from "./attributes.js";
import type { Controller } from "./controller.js";
import { Controls } from "./controls.js";
import { type Drag, Grid } from "./grid.js";
import { Painter, SLIDE } from "./paint/painter.js";
import { Panel } from "./panel.js";
import type { Overlay } from "./public.js";
import { buildScene, type Scene } from "./scene.js";
import type { Snapshot } from "./snapshot.js";
import { playSound } from "./sound.js";
import { describeStep } from "./status.js";
import type { Strings } from "./strings/index.js";
import { Timeline } from "./timeline.js";

const PREFERS_DARK = "(prefers-color-scheme: dark)";

/** What the view needs from the element. */
export type Host = {
  frame: HTMLElement;
  words(): Strings;
  overlay(): Overlay;
  /** Whether the page leaves this tap to the board. */
  allowsTap(house: House): boolean;
  newGame(players: Players): void;
  cameToRest(step: number): void;
};

export class View {
  readonly timeline = new Timeline(
    (ended) => (ended ? this.render() : this.paint()),
    (step) => this.onStep(step),
  );
  private readonly canvas = make("canvas", { "aria-hidden": "true" });
  private readonly grid: Grid;
  private readonly panel: Panel;
  private readonly controls: Controls;
  private readonly painter: Painter;
  private scene: Scene | undefined;
  private drag: Drag | null = null;
  private restedOn: Snapshot | undefined;
  private unwatch: (() => void) | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly host: Host,
  ) {
    this.grid = new Grid({
      tap: (house) => {
        this.timeline.hurry();
        if (host.allowsTap(house)) controller.tap(house);
      },
      drag: (drag, began) => {
        this.drag = drag;
        if (!drag || !began) return this.paint();
        this.timeline.skip();
        controller.select(controller.now.state.chain ? null : drag.from);
      },
      drop: (from, to) => controller.drop(from, to),
      escape: () => {
        const busy = Boolean(controller.selected || controller.offering);
        controller.offer(false);
        return busy;
      },
    });
    this.panel = new Panel(controller, () => this.grid.focus());
    this.controls = new Controls(controller, { newGame: host.newGame, redraw: () => this.render() });
    const { attacker, defender } = this.panel.players;
    this.painter = new Painter(this.canvas, { attacker: attacker.emblem, defender: defender.emblem });
    const board = make("div", { class: "board" }, this.canvas, this.grid.element);
    const extra = make("div", { class: "extra" }, make("slot"));
    host.frame.append(this.panel.scoreboard, board, this.panel.status, this.controls.element, extra, this.panel.log);
  }

  /** Starts following the board's size, the screen's sharpness and the colour scheme. */
  attach(): void {
    if (this.unwatch) return;
    const render = (): void => this.render();
    const size = new ResizeObserver(render);
    const scheme = matchMedia(PREFERS_DARK);
    size.observe(this.canvas);
    scheme.addEventListener("change", render);
    addEventListener("resize", render);
    this.unwatch = () => {
      size.disconnect();
      scheme.removeEventListener("change", render);
      removeEventListener("resize", render);
    };
    render();
  }

  detach(): void {
    this.unwatch?.();
    this.unwatch = undefined;
    this.timeline.skip();
    this.painter.forget();
    this.grid.release();
  }

  animate(step: Step, before: Snapshot, after: Snapshot): void {
    if (!this.unwatch) return;
    const dropped = step.kind === "move" && step.from === this.drag?.from;
    this.grid.release();
    this.timeline.speed = this.controller.config.speed;
    // Someone who steps through a replay quickly wants to see where it has got to.
    if (this.controller.past) this.timeline.hurry();
    this.timeline.add(step, before, after, dropped ? (step.captures.length ? SLIDE : 0.9) : 0);
    this.render();
  }

  jump(): void {
    this.timeline.skip();
    this.grid.release();
    this.render();
  }

  render(): void {
    if (!this.unwatch) return;
    const { controller, host } = this;
    const [words, overlay, { motion }] = [host.words(), host.overlay(), this.timeline];
    const { theme, layout } = controller.config;
    Object.assign(host.frame.dataset, {
      theme: theme === "auto" && matchMedia(PREFERS_DARK).matches ? "dark" : theme,
      layout,
    });
    this.scene = buildScene(controller, motion, overlay);
    const { state, legal } = controller.now;
    const canMove = controller.playable && !controller.offering && state.phase !== "pay" && !overlay.dogs;
    const draggable = canMove ? legal.flatMap((step) => (step.kind === "move" ? [step.from] : [])) : [];
    this.grid.update(this.scene, draggable, words);
    this.panel.update(motion?.before ?? controller.shown, !motion, overlay.message, words);
    this.panel.scoreboard.hidden = Boolean(overlay.dogs);
    this.controls.update(words);
    if (!motion) this.painter.measure(theme === "contrast");
    this.paint();
    if (motion || this.restedOn === controller.shown) return;
    this.restedOn = controller.shown;
    host.cameToRest(controller.shown.count);
  }

  private paint(): void {
    if (this.scene) this.painter.paint(this.scene, this.timeline.motion, this.drag);
  }

  private onStep(step: Step): void {
    this.panel.announce(describeStep(step, this.host.words()));
    if (this.controller.config.sound) playSound(step);
  }
}

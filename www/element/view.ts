// Everything that one element shows, kept in step with its table.
import { Board } from "../board/board.js";
import { playSound } from "../board/sound.js";
import type { House } from "../index.js";
import { IDLE } from "../play/input.js";
import type { Moment } from "../play/moment.js";
import type { Table, Transition } from "../play/table.js";
import { make } from "../shared/dom.js";
import { bySide } from "../shared/games.js";
import { Controls, type ControlsHost } from "./controls.js";
import { Panel } from "./panel.js";
import type { Overlay } from "./public.js";
import { buildScene } from "./scene.js";
import { describeStep } from "./status.js";

const PREFERS_DARK = "(prefers-color-scheme: dark)";

/** What the view needs from the element. */
export type Host = ControlsHost & {
  frame: HTMLElement;
  overlay(): Overlay;
  /** Whether the page leaves this tap to the board. */
  allowsTap(house: House): boolean;
  cameToRest(step: number): void;
};

export class View {
  private readonly board: Board<Moment>;
  private readonly panel: Panel;
  private readonly controls: Controls;
  private restedOn: Moment | undefined;
  private attached = false;

  constructor(
    private readonly table: Table,
    private readonly host: Host,
  ) {
    this.panel = new Panel(table, () => this.board.focus());
    this.controls = new Controls(table, host, {
      announce: (text) => this.panel.announce(text),
      focusBoard: () => this.board.focus(),
    });
    this.board = new Board(
      {
        tap: (house) => host.allowsTap(house) && table.tap(house),
        lift: (house) => table.setInput(table.match.now.state.chain ? IDLE : { name: "holding", house }),
        drop: (from, to) => table.drop(from, to),
        escape: () => table.release(),
        stepBegan: (step) => {
          if (table.match.hurried) return;
          this.panel.announce(describeStep(step, host.words()));
          if (host.config().sound) playSound(step);
        },
        stepEnded: () => this.render(),
      },
      bySide((side) => this.panel.players[side].emblem),
    );
    const { scoreboard, status, log } = this.panel;
    const extra = make("div", { class: "extra" }, make("slot"));
    host.frame.append(scoreboard, this.board.element, status, this.controls.element, extra, log);
  }

  /** Follows the table, the board's size, the screen's sharpness and the colour scheme, until `signal` fires. */
  attach(signal: AbortSignal): void {
    const { driver } = this.table.match;
    const render = (): void => this.render();
    const pace = (): Promise<void> => this.board.timeline.settled();
    const size = new ResizeObserver(render);
    const scheme = matchMedia(PREFERS_DARK);
    size.observe(this.board.element);
    scheme.addEventListener("change", render);
    addEventListener("resize", render);
    this.table.transitions.on((transition) => this.follow(transition), signal);
    driver.pace = pace;
    this.attached = true;
    signal.addEventListener("abort", () => {
      size.disconnect();
      scheme.removeEventListener("change", render);
      removeEventListener("resize", render);
      if (driver.pace === pace) driver.pace = undefined;
      this.attached = false;
      this.board.rest();
    });
    render();
  }

  render(): void {
    if (!this.attached) return;
    const { table, host, board } = this;
    const [words, overlay, { theme, layout, threats, speed }] = [host.words(), host.overlay(), host.config()];
    const [moving, { shown }] = [board.timeline.motion?.context, table.cursor];
    Object.assign(host.frame.dataset, {
      theme: theme === "auto" && matchMedia(PREFERS_DARK).matches ? "dark" : theme,
      layout,
    });
    board.timeline.speed = table.match.hurried ? "instant" : speed;
    this.panel.update(moving ?? shown, !moving, overlay.message, words);
    this.panel.scoreboard.hidden = Boolean(overlay.dogs);
    this.controls.update(!moving);
    board.show(buildScene(table, moving, overlay, threats), words, theme === "contrast");
    if (moving || this.restedOn === shown) return;
    this.restedOn = shown;
    host.cameToRest(shown.count);
  }

  private follow(transition: Transition): void {
    const { board } = this;
    if (transition === "jump") board.halt();
    else if (transition !== "stay") {
      // Someone who steps through a replay quickly wants to see where it has got to.
      if (this.table.cursor.past) board.timeline.hurry();
      board.animate(transition.step, transition.before);
    }
    this.render();
  }
}

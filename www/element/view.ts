// Everything that one element shows, kept in step with its table.
import { Board } from "../board/board.js";
import { playSound } from "../board/sound.js";
import type { House } from "../index.js";
import { IDLE } from "../play/input.js";
import type { Moment } from "../play/moment.js";
import type { Table, Transition } from "../play/table.js";
import { make, setText } from "../shared/dom.js";
import { bySide } from "../shared/games.js";
import { Controls, type ControlsHost } from "./controls.js";
import { MoveText } from "./move-text.js";
import { Panel } from "./panel.js";
import type { Overlay } from "./public.js";
import { buildScene } from "./scene.js";
import { describeStep, diagramStatus, statusOf } from "./status.js";

/** A scripted step stands this long, even with no animation, or a solution would never be seen. */
const SCRIPTED_MS = 500;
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
  private readonly moves: MoveText;
  private readonly caption = make("p", { class: "caption", dir: "auto" });
  /** What the turns as text were written from. */
  private written: unknown;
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
    this.moves = new MoveText(table);
    const { scoreboard, status, log } = this.panel;
    const extra = make("div", { class: "extra" }, this.moves.element, make("slot"));
    host.frame.append(scoreboard, this.board.element, this.caption, status, this.controls.element, extra, log);
  }

  /** Follows the table, the board's size, the screen's sharpness and the colour scheme, until `signal` fires. */
  attach(signal: AbortSignal): void {
    const { driver } = this.table.match;
    const render = (): void => this.render();
    const pace = (): Promise<void> => this.board.timeline.settled(this.table.exercise ? SCRIPTED_MS : 0);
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
    const [words, overlay, config] = [host.words(), host.overlay(), host.config()];
    const { theme, layout, threats, speed, marks, start, caption } = config;
    const [moving, { shown }] = [board.timeline.motion?.context, table.cursor];
    Object.assign(host.frame.dataset, {
      theme: theme === "auto" && matchMedia(PREFERS_DARK).matches ? "dark" : theme,
      layout,
    });
    board.timeline.speed = table.match.hurried ? "instant" : speed;
    const { count } = table.match.now;
    const still = table.readonly && count === 0;
    const verdict = config.verdict || !still;
    const status = verdict ? statusOf(table, moving ?? shown, words) : diagramStatus(shown, words);
    const opening = !table.cursor.path.length && shown.count === Math.min(start, count);
    const shapes = [...(opening ? marks : []), ...(overlay.shapes ?? [])];
    host.frame.classList.toggle("still", still && overlay.message === undefined);
    setText(this.caption, caption);
    this.showMoves(config.moves, words.turns);
    this.panel.update(moving ?? shown, status, !moving, overlay.message, words);
    this.panel.scoreboard.hidden = Boolean(overlay.dogs);
    this.controls.update(!moving);
    board.show(buildScene(table, moving, { ...overlay, shapes }, { threats, verdict }), words, theme === "contrast");
    if (moving || this.restedOn === shown) return;
    this.restedOn = shown;
    host.cameToRest(table.cursor.depth);
  }

  /** A replay's turns and an exercise's solution are written even if they are not wanted on the screen, for printing. */
  private showMoves(wanted: boolean, label: string): void {
    const { match, readonly, exercise } = this.table;
    const source = exercise ?? ((wanted || readonly) && match.now);
    if (source !== this.written) this.moves.write(exercise?.task.book ?? (source ? match.game : undefined));
    this.written = source;
    this.moves.element.hidden = !this.host.frame.classList.toggle("listed", wanted && !exercise);
    this.moves.element.setAttribute("aria-label", label);
    this.moves.follow();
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

// The graph of winning chances. To the pointer and the keyboard it is a slider over the turns.
import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import type { Point } from "./survey.js";

const SVG = "http://www.w3.org/2000/svg";
const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

export class Graph {
  readonly element = make("div", { class: "graph", role: "slider", tabindex: "0", dir: "ltr", "aria-valuemin": "0" });
  private readonly svg = this.element.appendChild(document.createElementNS(SVG, "svg"));
  private readonly paths = Object.fromEntries(
    ["defender", "attacker", "guide", "mistakes", "cursor"].map((name) => {
      const path = this.svg.appendChild(document.createElementNS(SVG, "path"));
      path.setAttribute("class", name);
      return [name, path];
    }),
  );
  private chances = new Map<number, number>();
  private cursor = 0;

  /** `battle` is the number of turns before the battle. */
  constructor(turns: number, battle: number, choose: (turn: number) => void) {
    const { element, svg } = this;
    const within = (turn: number): number => Math.max(0, Math.min(turns, Math.round(turn)));
    svg.setAttribute("viewBox", `0 0 ${turns} 1`);
    svg.setAttribute("preserveAspectRatio", "none");
    element.setAttribute("aria-label", words().review.graph);
    element.setAttribute("aria-valuemax", String(turns));
    this.draw("guide", `M0 .5H${turns}M${battle} 0V1`);

    const pick = ({ clientX, buttons }: PointerEvent): void => {
      const { left, width } = element.getBoundingClientRect();
      if (buttons) choose(within((turns * (clientX - left)) / width));
    };
    element.onpointerdown = element.onpointermove = pick;
    element.onkeydown = (event) => {
      const move = KEYS[event.key];
      if (!move) return;
      event.preventDefault();
      choose(within(this.cursor + move));
    };
  }

  plot(points: Point[], mistakes: number[] = []): void {
    this.chances = new Map(points);
    const at = (turn: number): string => `${turn} ${(1 - (this.chances.get(turn) ?? 0)).toFixed(3)}`;
    const outline = points.map(([turn]) => at(turn)).join("L");
    this.draw("attacker", `M0 1L${outline}V1z`);
    this.draw("defender", `M0 0L${outline}V0z`);
    this.draw("mistakes", mistakes.map((turn) => `M${at(turn)}h.001`).join(""));
  }

  /** The Attacker's, if that position has been searched. */
  chancesAt(turn: number): number | undefined {
    return this.chances.get(turn);
  }

  /** Moves the cursor. `text` says what it points at. */
  point(turn: number, text: string): void {
    this.cursor = turn;
    this.draw("cursor", `M${turn} 0V1`);
    this.element.setAttribute("aria-valuenow", String(turn));
    this.element.setAttribute("aria-valuetext", text);
  }

  private draw(name: string, path: string): void {
    this.paths[name]?.setAttribute("d", path);
  }
}

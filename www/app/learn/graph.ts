// The graph of winning chances. To the pointer and the keyboard it is a slider over the turns.
import { make } from "../../shared/dom.js";
import { words } from "../language.js";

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
  private chances: number[] = [];
  private cursor = 0;

  /** `battle` is the number of turns before the battle. */
  constructor(
    private readonly turns: number,
    battle: number,
    choose: (turn: number) => void,
  ) {
    const { element, svg } = this;
    const within = (turn: number): number => Math.max(0, Math.min(turns, Math.round(turn)));
    svg.setAttribute("viewBox", `0 0 ${turns} 1`);
    svg.setAttribute("preserveAspectRatio", "none");
    element.setAttribute("aria-label", words().review.graph);
    element.setAttribute("aria-valuemax", String(turns));
    this.draw("guide", `M0 .5H${turns}M${battle} 0V1`);
    this.point(0);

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

  plot(chances: number[], mistakes: number[] = []): void {
    this.chances = chances;
    const points = chances.map((chance, turn) => `${turn} ${(1 - chance).toFixed(3)}`);
    this.draw("attacker", `M0 1L${points.join("L")}V1z`);
    this.draw("defender", `M0 0L${points.join("L")}V0z`);
    this.draw("mistakes", mistakes.map((turn) => `M${points[turn]}h.001`).join(""));
    this.point(this.cursor);
  }

  /** Moves the cursor, and returns what it points at in words. */
  point(turn: number): string {
    this.cursor = turn;
    const chance = this.chances[turn];
    const text = chance === undefined ? "" : words().review.standing(turn, this.turns, chance);
    this.draw("cursor", `M${turn} 0V1`);
    this.element.setAttribute("aria-valuenow", String(turn));
    if (text) this.element.setAttribute("aria-valuetext", text);
    return text;
  }

  private draw(name: string, path: string): void {
    this.paths[name]?.setAttribute("d", path);
  }
}

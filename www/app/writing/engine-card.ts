// The engine's view of the author's place, with its best lines as turns that can be stepped through.
import type { Game, SearchLine, SearchResult } from "kharbga";
import type { Study } from "../../play/study.js";
import { make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { words } from "../language.js";
import { attackerChances } from "../learn/chances.js";
import { button, checkbox, paragraph } from "../ui.js";

const THINKING_MS = 4000;
const LINES = 3;
const MOST_TURNS = 8;

export class EngineCard {
  /** The steps of the best turn, for the board to draw. */
  advice: string[] = [];
  private readonly verdict = paragraph();
  private readonly lines = make("div", { class: "lines", dir: "ltr" });
  private readonly add = button("keep-line", words().analysis.keepLine, () => this.study.keep());
  readonly element: HTMLElement;
  private wanted = true;
  private thinking = new AbortController();
  /** The position that the lines are for. */
  private subject = "";

  constructor(
    private readonly study: Study,
    private readonly changed: () => void,
    private readonly signal: AbortSignal,
  ) {
    const toggle = checkbox("engine", words().analysis.engine, true, (wanted) => {
      this.wanted = wanted;
      this.update();
      changed();
    });
    this.element = make(
      "div",
      { class: "card engine" },
      make("div", { class: "row" }, toggle, this.verdict),
      this.lines,
      this.add,
    );
    signal.addEventListener("abort", () => this.thinking.abort());
  }

  /** The lines stay while one is being stepped through. */
  update(): void {
    const { study } = this;
    const previewing = study.ahead && !study.table.match.now.state.midTurn;
    const subject = this.wanted ? `${study.book.cursor.depth} ${study.book.cursor.shown.position}` : "";
    this.add.hidden = !previewing;
    if (!previewing) this.unmark();
    if (subject === this.subject) return;
    this.subject = subject;
    this.thinking.abort();
    this.advice = [];
    this.verdict.textContent = this.lines.textContent = "";
    if (subject && !this.signal.aborted) this.think(study.book.cursor.copy());
  }

  private async think(game: Game): Promise<void> {
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    try {
      if (!game.state().outcome)
        await game.think({ timeMs: THINKING_MS, lines: LINES, signal, onProgress: (best) => this.show(game, best) });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      game.free();
    }
  }

  private show(game: Game, best: SearchResult): void {
    const buttons = (): HTMLElement[] => Array.from(this.lines.querySelectorAll("button"));
    const focused = buttons().indexOf(document.activeElement as HTMLElement);
    this.verdict.textContent = words().analysis.verdict(attackerChances(game, best), best.depth);
    this.lines.replaceChildren(...best.alternatives.map((line) => this.rowFor(game, line)));
    buttons()[Math.min(focused, buttons().length - 1)]?.focus({ preventScroll: true });
    this.advice = best.steps;
    this.changed();
  }

  /** The chances of the side to act, and then the turns. */
  private rowFor(game: Game, found: SearchLine): HTMLElement {
    const [from, { turn }, attackers] = [game.stepCount(), game.state(), attackerChances(game, found)];
    const turns = borrow(game.clone(), (copy) => {
      for (const step of found.line) copy.play(step);
      return copy.turns(from).slice(0, MOST_TURNS);
    });
    const buttons = turns.map(({ side, notation, start, end }) => {
      const item = make("button", { type: "button", class: side }, notation);
      item.onclick = () => {
        // Or the lines would change under the finger.
        this.thinking.abort();
        this.study.preview(found.line.slice(0, end - from), Math.max(0, start - from));
        this.unmark();
        item.setAttribute("aria-current", "true");
      };
      return item;
    });
    const chances = make(
      "b",
      { class: turn },
      words().analysis.percent(turn === "attacker" ? attackers : 1 - attackers),
    );
    return make("div", { class: "moves line" }, chances, ...buttons.flatMap((item) => [" ", item]));
  }

  private unmark(): void {
    this.lines.querySelector("[aria-current]")?.removeAttribute("aria-current");
  }
}

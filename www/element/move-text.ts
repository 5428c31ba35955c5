// A game's turns, marks, comments and side lines as running text. Each turn is a button that shows it.
import type { Game } from "../index.js";
import type { Path } from "../play/cursor.js";
import type { Table } from "../play/table.js";
import { make } from "../shared/dom.js";
import { inSideLines } from "../shared/games.js";

type Entry = { button: HTMLButtonElement; line: string; start: number; end: number };

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export class MoveText {
  readonly element = make("div", { class: "moves", role: "group", dir: "ltr" });
  private entries: Entry[] = [];
  private marked: HTMLButtonElement | undefined;

  constructor(private readonly table: Table) {
    this.element.onkeydown = (event) => {
      const index = this.entries.findIndex(({ button }) => button === event.target);
      const next = this.entries[index + (KEYS[event.key] ?? Number.NaN)]?.button;
      if (!next) return;
      event.preventDefault();
      next.click();
      next.focus();
    };
  }

  write(game?: Game): void {
    this.entries = [];
    this.element.textContent = "";
    if (game) this.writeLine(this.element, game, []);
    this.entries[0]?.button.setAttribute("tabindex", "0");
    this.marked = this.entries[0]?.button;
  }

  /** Marks the turn that is shown, and brings it into view without moving the page. */
  follow(afresh = false): void {
    const { element, marked } = this;
    const { path, shown } = this.table.cursor;
    const button = this.entries.find(
      ({ line, start, end }) => line === String(path) && start < shown.count && shown.count <= end,
    )?.button;
    if (!afresh && button?.hasAttribute("aria-current")) return;
    marked?.removeAttribute("aria-current");
    if (!button) return;
    marked?.setAttribute("tabindex", "-1");
    button.setAttribute("tabindex", "0");
    button.setAttribute("aria-current", "true");
    this.marked = button;
    const top = button.offsetTop - element.scrollTop;
    if (top < 0 || top > element.clientHeight - button.offsetHeight)
      element.scrollTop += top - element.clientHeight / 3;
  }

  private writeLine(parent: HTMLElement, line: Game, path: Path): void {
    let previous = 0;
    const say = (count: number): void => {
      const { text } = line.note(count);
      if (!text) return;
      parent.append(make("p", { dir: "auto" }, text));
      previous = 0;
    };
    say(0);
    for (const { side, number, notation, mark, start, end, sideLines } of line.turns()) {
      const lead = number === previous ? "" : `${number}${side === "attacker" ? "." : "…"} `;
      const button = make("button", { type: "button", class: side, tabindex: "-1" }, lead + notation + (mark ?? ""));
      button.onclick = () => this.table.showTurn(start, end, path);
      this.entries.push({ button, line: String(path), start, end });
      parent.append(button, " ");
      previous = number;
      for (let count = start + 1; count <= end; count++) say(count);
      if (!sideLines) continue;
      previous = 0;
      inSideLines(line, start, (lines) =>
        lines.forEach((inner, index) => {
          this.writeLine(parent.appendChild(make("div")), inner, [...path, [start, index]]);
        }),
      );
    }
  }
}

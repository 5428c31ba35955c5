// One element once the engine has loaded: attributes in, a view of its table, and events out.
import { Game } from "../index.js";
import type { Bot } from "../play/bot.js";
import type { Change } from "../play/match.js";
import type { Table } from "../play/table.js";
import { type Config, readConfig } from "./attributes.js";
import { OwnGame } from "./own-game.js";
import type { KharbgaEventMap, Overlay } from "./public.js";
import type { Strings } from "./strings/index.js";
import { View } from "./view.js";

export type Shell = {
  element: HTMLElement;
  frame: HTMLElement;
  words(): Strings;
  overlay(): Overlay;
  player(): Bot | null;
  /** The problems to show have changed. */
  report(): void;
};

/** A table that somebody else owns, and the signal that ends the element's part in it. */
export type Guest = { table: Table; signal: AbortSignal };

export class Session {
  readonly table: Table;
  readonly view: View;
  readonly own: OwnGame | undefined;
  private config: Config;
  private onPage: AbortController | undefined;

  constructor(
    private readonly shell: Shell,
    guest?: Guest,
  ) {
    this.config = readConfig(shell.element);
    this.own = guest
      ? undefined
      : new OwnGame(shell.element, shell.report, () => this.emit("kharbga-solved", null), shell.player);
    this.table = guest?.table ?? (this.own as OwnGame).table;
    this.view = new View(this.table, {
      ...shell,
      config: () => this.config,
      printsTurns: !guest,
      allowsTap: (house) => this.emit("kharbga-tap", { house }),
      newGame: (players) => this.own?.newGame(players),
      // Later, so that a listener may change the board without doing so in the middle of a redraw.
      cameToRest: (step) => queueMicrotask(() => this.emit("kharbga-show", { step })),
    });
    this.table.match.changes.on((change) => this.announce(change), guest?.signal);
    this.table.refusals.on((error) => this.emit("kharbga-refused", error), guest?.signal);
  }

  attach(): void {
    if (this.onPage) return;
    this.onPage = new AbortController();
    const { signal } = this.onPage;
    this.view.attach(signal);
    this.own?.attach(signal);
  }

  detach(): void {
    this.onPage?.abort();
    this.onPage = undefined;
  }

  /** Takes up the attributes, of which those in `changed` are new. */
  configure(changed: Set<string>): void {
    this.config = readConfig(this.shell.element);
    this.own?.configure(this.config, changed);
    this.view.render();
  }

  load(record: string): void {
    const game = Game.fromRecord(record);
    if (this.own) this.own.load(game);
    else this.table.match.load(game);
  }

  problems(words: Strings): string[] {
    return [...this.config.faults.map(words.badAttribute), ...(this.own?.problems(words) ?? [])];
  }

  private announce({ cause, step, after: { state } }: Change): void {
    // A copy, since listeners may keep or alter it.
    if (step) this.emit("kharbga-step", JSON.parse(JSON.stringify({ step, state })));
    this.emit("kharbga-change", { cause });
    if (state.outcome && cause !== "load") this.emit("kharbga-end", { ...state.outcome });
  }

  private emit<Name extends keyof KharbgaEventMap>(name: Name, detail: KharbgaEventMap[Name]["detail"]): boolean {
    const options = { detail, bubbles: true, composed: true, cancelable: name === "kharbga-tap" };
    return this.shell.element.dispatchEvent(new CustomEvent(name, options));
  }
}

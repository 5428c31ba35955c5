// The buttons under the board.
import type { Players } from "../play/seats.js";
import type { Table } from "../play/table.js";
import { icon, make, setText } from "../shared/dom.js";
import { ICONS } from "../shared/icons.js";
import type { Config, Control } from "./attributes.js";
import { playerFields } from "./new-game-form.js";
import { askQuestion } from "./question.js";
import type { Strings } from "./strings/index.js";

const BAR = ["new", "undo", "redo", "hint", "resign", "draw"] as const;
const REPLAY = ["first", "back", "forward", "last"] as const;

type Name = (typeof BAR | typeof REPLAY)[number];

export type ControlsHost = {
  config(): Config;
  words(): Strings;
  newGame(players: Players): void;
};

export class Controls {
  private readonly buttons = new Map<Name, HTMLButtonElement>();
  private readonly counter = make("span", { class: "counter" });
  private readonly bar = make("div", { class: "bar" });
  private readonly replay = make("div", { class: "bar replay", dir: "ltr" });
  readonly element = make("div", { class: "controls" }, this.bar, this.replay);
  private asked: { opener: Name; element: HTMLElement } | undefined;

  constructor(
    private readonly table: Table,
    private readonly host: ControlsHost,
  ) {
    const { cursor, match } = table;
    const actions: Record<Name, () => void> = {
      new: () => this.askNewGame(),
      undo: () => table.undo(),
      redo: () => table.redo(),
      hint: () => table.askForHint(host.config().workerSrc),
      resign: () => this.ask("resign", [host.words().askResign], () => table.resign()),
      draw: () => this.ask("draw", [host.words().askDraw], () => table.agreeDraw()),
      first: () => table.show(0),
      back: () => table.show(cursor.shown.count - 1),
      forward: () => table.show(cursor.shown.count + 1),
      last: () => table.show(match.now.count),
    };
    const button = (name: Name): HTMLButtonElement => {
      const element = make("button", { type: "button", "data-control": name }, icon(ICONS[name]), make("span"));
      // Not `disabled`, which would drop the keyboard's focus at the end of a replay.
      element.onclick = () => element.getAttribute("aria-disabled") === "true" || actions[name]();
      this.buttons.set(name, element);
      return element;
    };
    this.bar.append(...BAR.map(button), make("slot", { name: "controls" }));
    this.replay.append(...REPLAY.map(button));
    this.buttons.get("forward")?.before(this.counter);
  }

  update(): void {
    const { table } = this;
    const { match, readonly, showsLatest } = table;
    const [{ now }, { shown }, words] = [match, table.cursor, this.host.words()];
    const going = !now.state.outcome;
    const wanted = (control: Control): boolean => this.host.config().controls.includes(control);
    if (this.asked && (readonly || (!going && this.asked.opener !== "new"))) this.close();
    const states: Record<Name, [enabled: boolean, offered?: boolean]> = {
      new: [true, wanted("new")],
      undo: [showsLatest && match.canUndo, wanted("undo")],
      redo: [showsLatest, wanted("undo") && match.canRedo],
      hint: [table.playable, wanted("hint")],
      resign: [going, wanted("resign")],
      draw: [going, wanted("draw") && !table.ownSide],
      first: [shown.count > 0],
      back: [shown.count > 0],
      forward: [shown.count < now.count],
      last: [shown.count < now.count],
    };
    for (const [name, button] of this.buttons) {
      const [enabled, offered] = states[name];
      setText(button.lastChild as Node, words.controls[name]);
      button.setAttribute("aria-disabled", String(!enabled));
      const hidden = offered !== undefined && (!offered || readonly);
      if (hidden && name === "redo" && button.matches(":focus")) this.buttons.get("undo")?.focus();
      button.hidden = hidden;
    }
    setText(this.counter, `${shown.count} / ${now.count}`);
    this.bar.hidden = Boolean(this.asked);
    this.replay.hidden = !(readonly && now.count > 0 && wanted("replay"));
  }

  private close(): void {
    this.asked?.element.remove();
    this.asked = undefined;
  }

  private ask(opener: Name, content: (Node | string)[], confirm: () => void, yes?: string): void {
    const words = this.host.words();
    const label = words.controls[opener];
    const element = askQuestion({ label, content, yes: yes ?? label, no: words.cancel }, (agreed) => {
      this.close();
      if (agreed) confirm();
      this.update();
      this.buttons.get(opener)?.focus();
    });
    this.asked = { opener, element };
    this.element.append(element);
    this.update();
    element.querySelector<HTMLElement>("select,[data-control=cancel]")?.focus();
  }

  private askNewGame(): void {
    const words = this.host.words();
    const players = { ...this.host.config().players };
    const { count, state } = this.table.match.now;
    const warning = count > 0 && !state.outcome ? [make("p", {}, words.askAbandon)] : [];
    this.ask("new", [...warning, ...playerFields(players, words)], () => this.host.newGame(players), words.start);
  }
}

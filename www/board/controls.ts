// The buttons under the board, and the questions that some of them ask first.
import type { Side } from "../index.js";
import { icon, make, setText } from "../shared/dom.js";
import { SIDES } from "../shared/games.js";
import type { Players } from "./attributes.js";
import type { Controller } from "./controller.js";
import type { Strings } from "./strings/index.js";

const ICONS = {
  new: "M12 5v14M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  hint: "M10 21h4M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  draw: "M5 9h14M5 15h14",
  first: "M6 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};
const REPLAY = ["first", "back", "forward", "last"] as const;

type Name = keyof typeof ICONS;

type Handlers = {
  newGame(players: Players): void;
  /** A question opened or closed. */
  redraw(): void;
};

export class Controls {
  private readonly buttons = new Map<Name, HTMLButtonElement>();
  private readonly counter = make("span", { class: "counter" });
  private readonly bar = make("div", { class: "bar" });
  private readonly replay = make("div", { class: "bar replay", dir: "ltr" });
  private question: HTMLElement | null = null;
  /** The open question makes no sense once the game is over. */
  private endsGame = false;
  private words!: Strings;
  readonly element = make("div", { class: "controls" }, this.bar, this.replay);

  constructor(
    private readonly controller: Controller,
    private readonly handlers: Handlers,
  ) {
    const actions: Record<Name, () => void> = {
      new: () => this.askNewGame(),
      undo: () => controller.undo(),
      hint: () => controller.hint(),
      resign: () => this.ask("resign", [this.words.askResign], this.words.controls.resign, () => controller.resign()),
      draw: () => this.ask("draw", [this.words.askDraw], this.words.controls.draw, () => controller.agreeDraw()),
      first: () => controller.show(0),
      back: () => controller.show(controller.shown.count - 1),
      forward: () => controller.show(controller.shown.count + 1),
      last: () => controller.show(controller.now.count),
    };
    for (const name of Object.keys(actions) as Name[]) {
      const button = make("button", { type: "button", "data-control": name }, icon(ICONS[name]), make("span"));
      // Not `disabled`, which would drop the keyboard's focus at the end of a replay.
      button.onclick = () => button.getAttribute("aria-disabled") === "true" || actions[name]();
      this.buttons.set(name, button);
      if (name === "forward") this.replay.append(this.counter);
      (REPLAY.some((step) => step === name) ? this.replay : this.bar).append(button);
    }
    this.bar.append(make("slot", { name: "controls" }));
  }

  update(words: Strings): void {
    this.words = words;
    const { config, now, shown, playable } = this.controller;
    if (this.endsGame && (now.state.outcome || config.readonly)) this.close();
    const going = !now.state.outcome;
    const enabled: Record<Name, boolean> = {
      new: true,
      undo: this.controller.canUndo,
      hint: playable,
      resign: going,
      draw: going,
      first: shown.count > 0,
      back: shown.count > 0,
      forward: shown.count < now.count,
      last: shown.count < now.count,
    };
    for (const [name, button] of this.buttons) {
      setText(button.lastChild as Node, words.controls[name]);
      button.setAttribute("aria-disabled", String(!enabled[name]));
      if (button.parentNode !== this.bar) continue;
      const offered = config.controls.some((control) => control === name) && !config.readonly;
      button.hidden = !offered || (name === "draw" && config.opponent !== "human");
    }
    setText(this.counter, `${shown.count} / ${now.count}`);
    this.bar.hidden = Boolean(this.question);
    this.replay.hidden = !(config.readonly && now.count > 0 && config.controls.includes("replay"));
  }

  private close(): void {
    this.question?.remove();
    this.question = null;
    this.endsGame = false;
  }

  private ask(opener: Name, content: (Node | string)[], verb: string, confirm: () => void): void {
    const answer = (control: string, text: string, act?: () => void): HTMLButtonElement => {
      const button = make("button", { type: "button", "data-control": control }, text);
      button.onclick = () => {
        this.close();
        act?.();
        this.handlers.redraw();
        this.buttons.get(opener)?.focus();
      };
      return button;
    };
    const [yes, no] = [answer("confirm", verb, confirm), answer("cancel", this.words.cancel)];
    const label = this.words.controls[opener];
    this.question = make(
      "div",
      { class: "question", role: "group", "aria-label": label },
      make("div", {}, ...content),
      yes,
      no,
    );
    this.question.onkeydown = ({ key }) => void (key === "Escape" && no.click());
    this.endsGame = opener !== "new";
    this.element.append(this.question);
    this.handlers.redraw();
    (this.question.querySelector("select") ?? no).focus();
  }

  private askNewGame(): void {
    const { words } = this;
    const { config, now } = this.controller;
    const select = (name: string, label: string, value: string, options: [string, string][]): HTMLSelectElement => {
      const items = options.map(([value, text]) => make("option", { value }, text));
      return Object.assign(make("select", { name, "aria-label": label }, ...items), { value });
    };
    const levels = [1, 2, 3, 4, 5, 6, 7, 8].map((level): [string, string] => [String(level), words.computer(level)]);
    const chosen = config.opponent === "human" ? "human" : String(config.level);
    const opponent = select("opponent", words.opponent, chosen, [...levels, ["human", words.friend]]);
    const side = select(
      "side",
      words.yourSide,
      config.side,
      SIDES.map((side) => [side, words.sides[side]]),
    );
    const warning = now.count > 0 && !now.state.outcome ? [make("p", {}, words.askAbandon)] : [];
    this.ask("new", [...warning, opponent, side], words.start, () =>
      this.handlers.newGame({
        opponent: opponent.value === "human" ? "human" : "computer",
        level: Number(opponent.value) || config.level,
        side: side.value as Side,
      }),
    );
  }
}

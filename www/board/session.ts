// One element's game once the engine has loaded: attributes and storage in, events out.
import { Game, KharbgaError, type Rules, type Step } from "../index.js";
import { borrow } from "../shared/games.js";
import { type Players, RULE_ATTRIBUTES, readConfig, SOURCE_ATTRIBUTES, written } from "./attributes.js";
import { Controller } from "./controller.js";
import type { ChangeCause, KharbgaEventMap, Overlay } from "./public.js";
import { gameFromAttributes, underRules } from "./source.js";
import { SavedGame } from "./storage.js";
import { type Strings, wordError } from "./strings/index.js";
import { View } from "./view.js";

type Shell = {
  element: HTMLElement;
  frame: HTMLElement;
  words(): Strings;
  overlay(): Overlay;
  /** The problems to show have changed. */
  report(): void;
};

function refusal(error: unknown): KharbgaError {
  if (error instanceof KharbgaError) return error;
  throw error;
}

export class Session {
  readonly controller: Controller;
  readonly view: View;
  /** Why the `position` or `record` could not be shown. */
  sourceError: KharbgaError | null = null;
  private rulesError: KharbgaError | null = null;
  private saved: SavedGame | undefined;
  /** Only the valid ones of the rules that the attributes give. */
  private rules: Partial<Rules> = {};

  constructor(private readonly shell: Shell) {
    this.controller = new Controller(new Game(), readConfig(shell.element), {
      animate: (step, before, after) => this.view.animate(step, before, after),
      jump: () => this.view.jump(),
      redraw: () => this.view.render(),
      settled: () => this.view.timeline.settled(),
      changed: (cause, step) => this.onChange(cause, step),
      refused: (error) => this.emit("kharbga-refused", error),
    });
    this.view = new View(this.controller, {
      frame: shell.frame,
      words: shell.words,
      overlay: shell.overlay,
      allowsTap: (house) => this.emit("kharbga-tap", { house }),
      newGame: (players) => this.newGame(players),
      // Later, so that a listener may change the board without doing so in the middle of a redraw.
      cameToRest: (step) => queueMicrotask(() => this.emit("kharbga-show", { step })),
    });
  }

  /** Takes up the attributes, of which those in `changed` are new. */
  configure(changed: Set<string>): void {
    const { controller } = this;
    const config = readConfig(this.shell.element);
    const touched = (names: string[]): boolean => names.some((name) => changed.has(name));
    controller.configure(config);
    this.view.timeline.speed = config.speed;
    if (touched(RULE_ATTRIBUTES)) this.takeRules(config.rules, !touched(SOURCE_ATTRIBUTES));
    if (touched(SOURCE_ATTRIBUTES)) this.loadSource();
    this.view.render();
  }

  load(game: Game, cause: ChangeCause = "load", shownStep?: number): void {
    this.sourceError = null;
    this.controller.load(game, cause, shownStep);
  }

  problems(words: Strings): string[] {
    const { element } = this.shell;
    const trouble = this.saved?.trouble;
    const rules = RULE_ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name) => written(element, name));
    return [
      ...this.controller.config.faults.map(words.badAttribute),
      ...(this.rulesError ? [words.badAttribute(rules.join(" "))] : []),
      ...(this.sourceError ? [wordError(this.sourceError, words)] : []),
      ...(trouble ? [words[trouble]] : []),
    ];
  }

  private takeRules(wanted: Partial<Rules>, applyNow: boolean): void {
    this.rulesError = null;
    try {
      const rules = borrow(new Game({ rules: wanted }), (game) => game.state().rules);
      this.rules = wanted;
      const { controller } = this;
      if (applyNow && !controller.now.state.outcome)
        controller.load(underRules(controller.game, rules), "load", controller.past?.count);
    } catch (error) {
      this.rulesError = refusal(error);
    }
  }

  private loadSource(): void {
    const { element } = this.shell;
    const { readonly } = this.controller.config;
    const key = element.getAttribute("storage-key");
    const source = element.getAttribute("record") ?? element.getAttribute("position") ?? "";
    const saved = key ? new SavedGame(key, source) : undefined;
    // A board that has only just opened has nothing of the player's to keep.
    this.saved = undefined;
    try {
      const resumed = readonly ? undefined : saved?.load();
      if (resumed) this.cast(resumed.players);
      this.load(resumed?.game ?? gameFromAttributes(element, this.rules, true), "load", readonly ? 0 : undefined);
    } catch (error) {
      this.sourceError = refusal(error);
    }
    this.saved = saved;
  }

  /** The attributes stay the one place that says who plays. */
  private cast(players: Players): void {
    for (const [name, value] of Object.entries(players)) this.shell.element.setAttribute(name, String(value));
    this.controller.configure(readConfig(this.shell.element));
  }

  private newGame(players: Players): void {
    this.cast(players);
    this.load(gameFromAttributes(this.shell.element, this.rules, false), "new");
  }

  private onChange(cause: ChangeCause, step?: Step): void {
    const { controller } = this;
    const { state } = controller.now;
    if (!controller.config.readonly) this.saved?.save(controller.record, controller.config);
    this.shell.report();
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

// The flow of a game on the board: taps, the computer's turns, undo and looking back. No DOM, and no rules.
import { Game, type House, KharbgaError, type SearchOptions, type Side, type Step } from "../index.js";
import { borrow, rewind } from "../shared/games.js";
import type { Config } from "./attributes.js";
import type { ChangeCause } from "./public.js";
import { type Snapshot, snapshot } from "./snapshot.js";

const HINT_LEVEL = 6;

export type Listener = {
  /** A step should be animated. */
  animate(step: Step, before: Snapshot, after: Snapshot): void;
  /** The board should jump to the shown moment. */
  jump(): void;
  /** Only marks or the status changed. */
  redraw(): void;
  changed(cause: ChangeCause, step?: Step): void;
  refused(error: KharbgaError): void;
  /** Resolves once the last step has been seen. */
  settled(): Promise<void>;
};

export class Controller {
  /** The game as it stands. */
  now: Snapshot;
  /** An earlier moment, while the player is looking back. */
  past: Snapshot | null = null;
  selected: House | null = null;
  /** The Defender is choosing a dog to give up. */
  offering = false;
  refusal: KharbgaError | null = null;
  /** The player tapped during the computer's turn. */
  impatient = false;
  suggestion: string[] | "thinking" | null = null;

  private held: Game | string;
  private running = false;
  private thinking: AbortController | undefined;
  /** The computer is between two steps of one turn. */
  private answering = false;
  private changes = 0;

  constructor(
    game: Game,
    public config: Config,
    private readonly listener: Listener,
  ) {
    this.held = game;
    this.now = snapshot(game);
  }

  get game(): Game {
    if (typeof this.held === "string") this.held = Game.fromRecord(this.held);
    return this.held;
  }

  get record(): string {
    return typeof this.held === "string" ? this.held : this.held.record();
  }

  get shown(): Snapshot {
    return this.past ?? this.now;
  }

  isHuman(side: Side): boolean {
    return this.config.opponent === "human" || side === this.config.side;
  }

  /** Whether a person may act on the board as it is shown. */
  get playable(): boolean {
    const { outcome, turn } = this.now.state;
    return !this.config.readonly && !this.past && !outcome && this.isHuman(turn);
  }

  get canUndo(): boolean {
    return this.declared || this.game.turns().some((turn) => this.isHuman(turn.side));
  }

  private get declared(): boolean {
    return ["resigned", "agreed"].includes(this.now.state.outcome?.reason ?? "");
  }

  /** Lets the computer play. */
  start(): void {
    this.running = true;
    this.wake();
  }

  /** Stops thinking and frees the game, keeping it as text. */
  stop(): void {
    this.running = false;
    this.cancel();
    const { held, record } = this;
    this.held = record;
    if (typeof held !== "string") held.free();
  }

  configure(config: Config): void {
    const parts = ["opponent", "side", "level", "readonly", "workerSrc"] as const;
    const recast = parts.some((part) => config[part] !== this.config[part]);
    this.config = config;
    if (!recast) return;
    this.clear();
    this.wake();
  }

  /** Takes `game` over. `shownStep` starts the board at an earlier moment. */
  load(game: Game, cause: ChangeCause, shownStep?: number): void {
    if (typeof this.held !== "string") this.held.free();
    this.held = game;
    this.restate(cause, shownStep);
  }

  play(notation: string): Step {
    const step = this.game.play(notation);
    const before = this.now;
    this.now = snapshot(this.game);
    this.clear();
    if (this.past) this.listener.redraw();
    else this.listener.animate(step, before, this.now);
    this.listener.changed("step", step);
    this.wake();
    return step;
  }

  tap(house: House): void {
    const { phase, chain, dogs, turn, spare, outcome } = this.now.state;
    if (this.config.readonly || this.past || outcome) return;
    const { selected } = this;
    if (!this.playable) {
      // Choosing a dog early is harmless; placing or moving before seeing the answer is not.
      const own = phase === "move" && dogs[this.config.side].includes(house);
      this.impatient = !own;
      this.select(own ? house : null);
    } else if (phase === "place") this.attempt(house);
    else if (this.offering) this.attempt(`*${house}`);
    else if (house === (chain ?? selected)) this.select(null);
    else if (phase === "pay") {
      if (spare.includes(house) && !selected) this.select(house);
      else this.attempt(`*${house},${selected ?? spare[0]}`);
    } else if (dogs[turn].includes(house) && !chain) this.select(house);
    // Where no step is meant, the rules still say what is wrong with the house.
    else this.attempt(`${dogs[turn].includes(house) ? house : (chain ?? selected ?? house)}-${house}`);
  }

  drop(from: House, to: House): void {
    if (this.playable) this.attempt(`${from}-${to}`);
  }

  select(house: House | null): void {
    this.selected = house;
    this.refusal = null;
    this.listener.redraw();
  }

  offer(offering: boolean): void {
    this.offering = offering;
    this.select(null);
  }

  /** Takes back the person's last dog placed or turn played, with whatever the computer has answered. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const { game, declared } = this;
    do game.undo();
    while (!declared && (!this.isHuman(game.state().turn) || game.state().chain) && game.turns().length > 0);
    this.restate("undo");
    return true;
  }

  resign(): void {
    this.game.resign(this.config.opponent === "human" ? this.now.state.turn : this.config.side);
    this.restate("resign");
  }

  agreeDraw(): void {
    this.game.agreeDraw();
    this.restate("draw");
  }

  /** Shows the game as it was after `count` steps. */
  show(count: number): void {
    const before = this.shown;
    this.lookAt(count);
    const step = this.shown.lastTurn[this.shown.lastTurn.length - 1];
    this.selected = this.refusal = null;
    if (step && this.shown.count === before.count + 1) this.listener.animate(step, before, this.shown);
    else this.listener.jump();
  }

  /** Plays on from the moment that is shown. */
  branch(): void {
    if (!this.past) return;
    rewind(this.game, this.past.count);
    this.restate("branch");
  }

  async hint(): Promise<void> {
    if (!this.playable || this.suggestion) return;
    this.suggestion = "thinking";
    this.select(this.selected);
    const steps = await this.think({ level: HINT_LEVEL });
    if (!steps) return;
    this.suggestion = steps;
    this.listener.redraw();
  }

  private lookAt(count: number): void {
    const earlier = count < this.now.count;
    this.past = earlier ? borrow(this.game.clone(), (copy) => snapshot(rewind(copy, Math.max(0, count)))) : null;
  }

  private attempt(notation: string): void {
    try {
      this.play(notation);
    } catch (error) {
      if (!(error instanceof KharbgaError)) throw error;
      this.refusal = error;
      this.listener.redraw();
      this.listener.refused(error);
    }
  }

  /** After any change but a step. */
  private restate(cause: ChangeCause, shownStep = Number.POSITIVE_INFINITY): void {
    this.now = snapshot(this.game);
    this.lookAt(shownStep);
    this.clear();
    this.listener.jump();
    this.listener.changed(cause);
    this.wake();
  }

  private clear(): void {
    this.changes++;
    this.cancel();
    this.selected = this.refusal = this.suggestion = null;
    this.offering = this.impatient = false;
  }

  private cancel(): void {
    this.thinking?.abort();
    this.thinking = undefined;
    if (this.suggestion === "thinking") this.suggestion = null;
  }

  /** The steps found, or nothing if the game changed meanwhile. */
  private async think(options: SearchOptions, pause?: () => Promise<void>): Promise<string[] | undefined> {
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    try {
      const [{ steps }] = await Promise.all([
        this.game.think({ ...options, signal, workerSrc: this.config.workerSrc }),
        pause?.(),
      ]);
      return signal.aborted ? undefined : steps;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  private async wake(): Promise<void> {
    const { readonly, level, side } = this.config;
    const { outcome, turn } = this.now.state;
    if (!this.running || readonly || outcome || this.isHuman(turn) || this.thinking || this.answering) return;
    const steps = await this.think({ level }, () => this.listener.settled());
    if (!steps) return;

    const { selected, changes } = this;
    this.answering = true;
    for (const [index, notation] of steps.entries()) {
      // A task for each step, since a long chain at once would hold up a slow phone.
      if (index > 0) await new Promise((resume) => setTimeout(resume));
      // The game or the players may have changed, or the board been removed, since the step before.
      if (this.changes === changes + index && this.running) this.attempt(notation);
    }
    this.answering = false;
    const { phase, dogs } = this.now.state;
    if (selected && phase === "move" && dogs[side].includes(selected)) this.select(selected);
    this.wake();
  }
}

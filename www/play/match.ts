// A game and its two seats. Every change to a game in play goes through here.
import { playBareStep } from "../engine/text.js";
import type { BareStep } from "../engine/types.js";
import { Game, type KharbgaError, type Side, type State, type Step } from "../index.js";
import { Emitter } from "../shared/emitter.js";
import { continues } from "../shared/games.js";
import type { ChangeCause } from "./cause.js";
import { Driver } from "./driver.js";
import { HeldGame } from "./held-game.js";
import { type Moment, momentOf } from "./moment.js";
import type { Autoplay, Seat, Seats } from "./seats.js";

export type Change = { cause: ChangeCause; step?: Step; before: Moment; after: Moment };

/** The other tab's computer is thinking too, and gets this long to answer first. */
const DEFERENCE_MS = 3000;
/** More steps than this from elsewhere are jumped over. */
const MOST_FOLLOWED = 12;
const DECLARED = ["resigned", "agreed", "counted"];

export class Match {
  readonly changes = new Emitter<Change>();
  /** The seats changed, or autoplay began or ended. */
  readonly seatings = new Emitter();
  /** A seat that plays by itself was refused. */
  readonly failures = new Emitter<KharbgaError>();
  readonly driver = new Driver(this);
  now!: Moment;
  tags!: Record<string, string>;
  autoplay: Autoplay | undefined;
  /** Where somebody else has a say in the game: the steps that can no longer be undone or played on from. */
  fixed: number | undefined;

  private readonly held: HeldGame;
  private sidesPlayed!: Set<Side>;
  /** The records that Undo left, the latest last. */
  private undone: string[] = [];
  /** Where the steps of autoplay began, while they are the last ones. Undo takes them back together. */
  private autoplayFrom: number | undefined;

  /** Takes `game` over. No seat acts until the driver is run. */
  constructor(
    game: Game,
    public seats: Seats,
  ) {
    this.held = new HeldGame(game);
    this.survey();
  }

  /** For reading only. */
  get game(): Game {
    return this.held.game;
  }

  get hurried(): boolean {
    return Boolean(this.autoplay);
  }

  get canUndo(): boolean {
    if (this.fixed !== undefined) return !this.declared && this.now.count > this.fixed;
    return this.declared || [...this.sidesPlayed].some((side) => this.isPerson(side));
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  private get declared(): boolean {
    return DECLARED.includes(this.now.state.outcome?.reason ?? "");
  }

  isPerson(side: Side): boolean {
    return this.seats[side].kind === "person";
  }

  seatToAct(): Seat | undefined {
    const { outcome, turn } = this.now.state;
    return outcome ? undefined : (this.isPerson(turn) && this.autoplay?.seat) || this.seats[turn];
  }

  seat(seats: Seats): void {
    this.seats = seats;
    this.setAutoplay(undefined);
  }

  /** Has another seat play for the people, or with nothing stops that. */
  setAutoplay(autoplay: Autoplay | undefined): void {
    this.autoplay = autoplay;
    if (autoplay) this.autoplayFrom = this.now.count;
    this.seatings.emit();
    this.driver.restart();
  }

  /** Stops the seats and frees the engine's memory. The match can still be used, and run again. */
  park(): void {
    this.driver.run(false);
    this.held.park();
  }

  /** Plays a step for whoever is to act. */
  play(wanted: string | BareStep): Step {
    const step = this.apply(wanted);
    this.autoplayFrom = undefined;
    this.driver.cancel();
    this.stepped(step);
    this.driver.restart();
    return step;
  }

  /** For the driver: a step from the seat that it asked. */
  take(notation: string): void {
    this.stepped(this.apply(notation));
  }

  fail(error: KharbgaError): void {
    this.failures.emit(error);
  }

  /** Changes the game in any way but by a step. `edit` may return another game to take over. If `edit` throws, nothing has changed. */
  change(cause: ChangeCause, edit: (game: Game) => unknown): void {
    const before = this.now;
    const replacement = edit(this.game);
    if (replacement instanceof Game) this.held.replace(replacement);
    if (cause !== "undo" && cause !== "redo") this.undone = [];
    this.autoplay = this.autoplayFrom = undefined;
    this.driver.cancel();
    this.survey();
    this.changes.emit({ cause, before, after: this.now });
    this.driver.restart();
  }

  /** Takes `game` over, in place of the one in play. */
  load(game: Game, cause: ChangeCause = "load"): void {
    this.change(cause, () => game);
  }

  /** Like `load`, for this very game as another tab has left it. New steps are played, so that they are seen. */
  follow(game: Game): void {
    const fresh = !this.declared && continues(game, this.game) ? game.history(this.now.count) : [];
    this.autoplay = this.autoplayFrom = undefined;
    this.driver.cancel();
    for (const { notation } of fresh.length <= MOST_FOLLOWED ? fresh : []) {
      // A listener may have changed the game since the step before.
      if (this.now.legal.some((step) => step.notation === notation)) this.take(notation);
    }
    if (game.record() === this.game.record()) game.free();
    else this.load(game);
    this.driver.restart(DEFERENCE_MS);
  }

  /** Takes back a person's last dog placed or turn played, with whatever has answered it. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const { declared, autoplayFrom } = this;
    this.undone.push(this.game.record());
    this.change("undo", (game) => {
      if (autoplayFrom !== undefined && autoplayFrom < game.stepCount()) return game.at(autoplayFrom);
      const isAnswer = ({ turn, chain }: State): boolean => !this.isPerson(turn) || chain !== null;
      while (game.undo() && !declared && isAnswer(game.state()));
    });
    return true;
  }

  redo(): boolean {
    const record = this.undone.pop();
    if (record) this.change("redo", () => Game.fromRecord(record));
    return Boolean(record);
  }

  private apply(wanted: string | BareStep): Step {
    return typeof wanted === "string" ? this.game.play(wanted) : playBareStep(this.game, wanted);
  }

  private stepped(step: Step): void {
    const before = this.now;
    this.now = momentOf(this.game);
    this.sidesPlayed.add(step.side);
    this.undone = [];
    if (this.now.state.outcome || !this.autoplay?.lasts(this.now.state)) this.autoplay = undefined;
    this.changes.emit({ cause: "step", step, before, after: this.now });
  }

  private survey(): void {
    const { game } = this;
    this.now = momentOf(game);
    this.tags = game.tags();
    this.sidesPlayed = new Set(game.turns().map((turn) => turn.side));
  }
}

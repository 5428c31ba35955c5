// A puzzle's goal, and an exhaustive search for whether it can still be met against any reply.
import { Game, type House, type Side, type State, type Step } from "../../index.js";
import { borrow, otherSide } from "../../shared/games.js";

/** The page gets its turn this often while a search runs. */
const SLICE_MS = 20;

export type Aim =
  | { aim: "win" }
  /** To be `dogs` better off than at the start; if `kept`, after any reply too. */
  | { aim: "gain"; dogs: number; kept: boolean }
  /** To have a legal first step when the board is full. */
  | { aim: "opening" };

/** `turns` are the solver's, and a payment is none. */
export type Forced = Aim & { turns: number };

/** The one pair that walls in so many dogs is the solution's, so nothing is searched. */
export type Fortress = { aim: "fortress"; inside: House[]; turns: number };

export type Goal = Forced | Fortress;

/**
 * Plays each way of finishing the turn in `game`, yields its steps, and takes them back. A pair comes in one order.
 * First steps with a higher `rank` come first, and otherwise those that capture most.
 */
export function* eachTurn(game: Game, rank: (step: Step) => number = () => 0, before: Step[] = []): Generator<Step[]> {
  const order = (one: Step, other: Step): number =>
    rank(other) - rank(one) || other.captures.length - one.captures.length;
  for (const step of game.legalMoves().sort(order)) {
    const placing = step.kind === "place";
    if (placing && step.notation < (before[0]?.notation ?? "")) continue;
    game.play(step.notation);
    try {
      const goesOn = (placing ? before.length === 0 : step.captures.length > 0) && game.state().midTurn;
      if (goesOn) yield* eachTurn(game, rank, [...before, step]);
      else yield [...before, step];
    } finally {
      game.undo();
    }
  }
}

export class GoalSearch {
  readonly solver: Side;
  private readonly startingLead: number;
  private readonly known = new Map<string, boolean>();
  /** How often each step has settled a question, by the turns that were left. It is likely to settle the next. */
  private readonly merits: Map<string, number>[] = [];
  private sliceEnd = 0;

  constructor(
    readonly position: string,
    readonly goal: Forced,
  ) {
    const start = borrow(new Game({ position }), (game) => game.state());
    this.solver = start.turn;
    this.startingLead = this.lead(start);
  }

  /** How much better off the solver is than at the start. Dogs that are owed count as paid. */
  gain(state: State): number {
    return this.lead(state) - this.startingLead;
  }

  /** The solver's turns that `game` has not begun. */
  turnsLeft(game: Game): number {
    const history = game.history();
    const own = game.turns().filter(({ side, start }) => side === this.solver && history[start]?.kind !== "pay");
    return this.goal.turns - own.length;
  }

  isMet(game: Game, state = game.state()): boolean {
    const { goal } = this;
    if (goal.aim === "gain") return this.hasGained(game, state, goal.dogs, goal.kept);
    return state.outcome ? state.outcome.winner === this.solver : goal.aim === "opening" && state.phase === "open";
  }

  /** Whether the goal is met, or can be with `left` more turns. `game` is played on until the promise settles. */
  async isWithin(game: Game, left: number, signal: AbortSignal): Promise<boolean> {
    const key = `${left} ${game.position()}`;
    const held = this.known.get(key) ?? (await this.search(game, left, signal));
    this.known.set(key, held);
    return held;
  }

  private async search(game: Game, left: number, signal: AbortSignal): Promise<boolean> {
    const state = game.state();
    if (this.isMet(game, state)) return true;
    const own = state.turn === this.solver;
    const counts = own && state.phase !== "pay";
    // An opening is only known once the Defender has placed the last pair.
    if (state.outcome || (left === 0 && (counts || this.goal.aim !== "opening"))) return false;
    if (performance.now() > this.sliceEnd) {
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) throw signal.reason;
      this.sliceEnd = performance.now() + SLICE_MS;
    }
    this.merits[left] ??= new Map();
    const merits = this.merits[left];
    const merit = ({ notation }: Step): number => merits.get(notation) ?? 0;
    for (const steps of eachTurn(game, merit)) {
      if (counts && left === 1 && this.fallsShort(state, steps, game)) continue;
      if ((await this.isWithin(game, left - Number(counts), signal)) !== own) continue;
      for (const step of steps) merits.set(step.notation, merit(step) + 1);
      return own;
    }
    return !own;
  }

  /** Whether a last turn, played from `before`, plainly misses the goal. Most do, and a `State` for each is slow. */
  private fallsShort(before: State, steps: Step[], game: Game): boolean {
    const { goal } = this;
    const mayHaveEnded = game.turnsLeft() === null;
    if (mayHaveEnded || steps[0]?.kind !== "move") return false;
    return goal.aim !== "gain" || this.gain(before) + steps.flatMap((step) => step.captures).length < goal.dogs;
  }

  private hasGained(game: Game, state: State, dogs: number, kept: boolean): boolean {
    if (state.outcome) return state.outcome.winner === this.solver;
    const own = state.turn === this.solver;
    const paying = state.phase === "pay";
    const enough = this.gain(state) >= dogs;
    // A payment is looked into only where its choice could matter.
    if (paying ? enough && !kept && !own : !enough || !kept || own) return enough;
    for (const _ of eachTurn(game)) if (this.hasGained(game, game.state(), dogs, paying && kept) === own) return own;
    return !own;
  }

  private lead({ dogs, toPlace, phase }: State): number {
    const count = (side: Side): number =>
      dogs[side].length + toPlace[side] - (phase === "pay" && side === "attacker" ? 2 : 0);
    return count(this.solver) - count(otherSide(this.solver));
  }
}

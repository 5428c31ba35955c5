// Judges a try by a goal, chooses the reply to it, and finds a hint wherever the solver has got to.
import { Game, type House, type Step } from "../../index.js";
import type { Verdict } from "../../play/exercise.js";
import { borrow } from "../../shared/games.js";
import { eachTurn, type Goal, GoalSearch } from "./goal.js";

/** Enough for the engine to tell a natural reply from an odd one. */
const GLANCE = { nodes: 2000, seed: 1 };

export type Posed = { position: string; solution: string[]; goal: Goal };

/** Where the solver stands once the reply has been played. */
export type Ruling = {
  verdict: Verdict;
  reply: string[];
  /** In dogs, since the start. */
  gain: number;
  turnsLeft: number;
  lost: boolean;
  /** After a wrong placement for a chain: the most that the first turn can still be sure to take. */
  chain?: number;
};

export type Judge = {
  rule(game: Game, signal: AbortSignal): Promise<Ruling>;
  /** A next step that keeps the goal in hand, unless the turn that has been begun has lost it. */
  hint(game: Game, signal: AbortSignal): Promise<Step | undefined>;
};

const stepsOf = (game: Game): string[] => game.history().map((step) => step.notation);
const legalStep = (game: Game, text?: string): Step | undefined =>
  game.legalMoves().find((step) => step.notation === text);

async function onCopy<T>(game: Game, work: (copy: Game) => Promise<T>): Promise<T> {
  const copy = game.clone();
  try {
    return await work(copy);
  } finally {
    copy.free();
  }
}

function after(game: Game, steps: string[]): Game {
  const copy = game.clone();
  for (const step of steps) copy.play(step);
  return copy;
}

/** For one pair, which must take the houses `wanted`. The reply to any other takes those that were left. */
export function housesJudge(wanted: House[]): Judge {
  const missing = (game: Game): string[] => wanted.filter((house) => !stepsOf(game).includes(house));
  return {
    async rule(game) {
      const left = missing(game);
      const reply = left.length ? [...new Set([...left, ...game.search(GLANCE).steps])].slice(0, 2) : [];
      return { verdict: left.length ? "wrong" : "solved", reply, gain: 0, turnsLeft: 0, lost: false };
    },
    async hint(game) {
      const left = missing(game);
      return left.length + game.stepCount() > 2 ? undefined : legalStep(game, left[0]);
    },
  };
}

class GoalJudge implements Judge {
  /** The solution's turns, by the moment before each. */
  private readonly book = new Map<string, string[]>();

  constructor(
    private readonly search: GoalSearch,
    solution: string[],
  ) {
    borrow(Game.fromRecord(solution.join(" "), { position: search.position }), (line) => {
      for (const { start, end } of line.turns())
        this.book.set(
          borrow(line.at(start), (then) => this.keyOf(then)),
          solution.slice(start, end),
        );
    });
  }

  rule(played: Game, signal: AbortSignal): Promise<Ruling> {
    const { search } = this;
    return onCopy(played, async (game) => {
      const turnsLeft = search.turnsLeft(game);
      const holds = await search.isWithin(game, turnsLeft, signal);
      const reply: string[] = [];
      for (let answered = false; this.callsForReply(game, holds, answered); ) {
        answered ||= game.state().phase !== "pay";
        const steps = await this.toughest(game, turnsLeft, holds, signal);
        for (const step of steps) game.play(step);
        reply.push(...steps);
      }
      const state = game.state();
      return {
        verdict: !holds ? "wrong" : search.isMet(game) ? "solved" : "onward",
        reply,
        gain: search.gain(state),
        turnsLeft,
        lost: state.outcome !== null && state.outcome.winner !== search.solver,
        chain: holds ? undefined : await this.longestChain(game, turnsLeft, signal),
      };
    });
  }

  hint(played: Game, signal: AbortSignal): Promise<Step | undefined> {
    const { search } = this;
    return onCopy(played, async (game) => {
      const { midTurn, phase } = game.state();
      const left = search.turnsLeft(game) - Number(!midTurn && phase !== "pay");
      let first = this.book.get(this.keyOf(game))?.[0];
      // The quickest way first.
      for (let turns = 0; !first && turns <= left; turns++) {
        for (const steps of eachTurn(game)) {
          if (await search.isWithin(game, turns, signal)) first = steps[0]?.notation;
          if (first) break;
        }
      }
      return legalStep(game, first);
    });
  }

  private keyOf(game: Game): string {
    return `${this.search.turnsLeft(game)} ${game.position()}`;
  }

  /** A try that holds is answered until it is the solver's turn; a wrong one by one turn, and any payment. */
  private callsForReply(game: Game, holds: boolean, answered: boolean): boolean {
    const state = game.state();
    const own = state.turn === this.search.solver;
    if (state.outcome) return false;
    if (state.phase === "pay") return !own || !holds;
    return !own && (holds ? !this.search.isMet(game, state) : !answered);
  }

  /** The solution's reply, or else the one that holds out longest; of several, the one that takes most. */
  private async toughest(game: Game, left: number, holds: boolean, signal: AbortSignal): Promise<string[]> {
    const { search } = this;
    const known = this.book.get(this.keyOf(game));
    if (known) return known;
    const glanced = game.search(GLANCE).steps;
    // The payment that a wrong try has brought on the solver.
    if (game.state().turn === search.solver) return glanced;
    const natural = borrow(after(game, glanced), (then) => then.position());
    const replies = Array.from(eachTurn(game), (steps) => {
      const state = game.state();
      const worth = state.outcome ? (state.outcome.winner === search.solver ? 99 : -99) : search.gain(state);
      return { steps: steps.map((step) => step.notation), worth: worth - Number(game.position() === natural) / 2 };
    }).sort((first, second) => first.worth - second.worth);
    for (let turns = holds ? left - 1 : left; turns >= 0; turns--) {
      for (const { steps } of replies) {
        const escapes = await onCopy(game, async (copy) => {
          for (const step of steps) copy.play(step);
          return !(await search.isWithin(copy, turns, signal));
        });
        if (escapes) return steps;
      }
    }
    return replies[0]?.steps ?? [];
  }

  private async longestChain(game: Game, left: number, signal: AbortSignal): Promise<number | undefined> {
    const { position, goal } = this.search;
    if (goal.aim !== "gain" || game.history().pop()?.kind !== "place") return undefined;
    let dogs = goal.dogs - 1;
    while (dogs > 0 && !(await new GoalSearch(position, { ...goal, dogs }).isWithin(game, left, signal))) dogs--;
    return dogs;
  }
}

export function judgeOf({ position, solution, goal }: Posed): Judge {
  if (goal.aim === "fortress") return housesJudge(solution as House[]);
  return new GoalJudge(new GoalSearch(position, goal), solution);
}

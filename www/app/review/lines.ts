// Lines of play from a turn: the engine plays them out, and what happens in them is read off the board.
import { Game, type House, type Outcome, type Side, type Step } from "kharbga";
import { borrow, otherSide } from "../../shared/games.js";
import { borrowAsync, type Evaluation } from "./evaluator.js";

/** A line has this many battle turns, and more, up to the second number, while dogs keep going or an end is in sight. */
const [BATTLE_TURNS, MOST_BATTLE_TURNS] = [8, 14];

/** A turn of the battle in a line. `start` and `end` count the line's steps. */
export type BattleTurn = {
  side: Side;
  steps: Step[];
  start: number;
  end: number;
  taken: number;
  /** The reviewed player's dogs less the opponent's, afterwards. */
  lead: number;
  /** Afterwards: the side that is shut in and waits, and the Defender's dogs that are out of reach. */
  waiting: Side | null;
  sheltered: House[];
};

/** What happens in a line, for the player whose turn begins it. */
export type LineSummary = {
  steps: string[];
  side: Side;
  /** The line begins in the placement. */
  placing: boolean;
  /** Before the line. Dogs still to be placed count. */
  lead: number;
  sheltered: House[];
  /** The steps before the battle. */
  placed: number;
  turns: BattleTurn[];
  outcome: Outcome | null;
};

const removesDogs = (step: string): boolean => /[x*]/.test(step);

/** Plays `opening`, a list of turns, on a copy of `from`, and lets `ask` go on for both sides. */
export function playOut(from: Game, opening: string[][], ask: (board: Game) => Promise<Evaluation>): Promise<string[]> {
  return borrowAsync(from.clone(), async (board) => {
    const steps: string[] = [];
    for (let [played, fought] = [0, 0]; fought < MOST_BATTLE_TURNS && !board.state().outcome; played++) {
      const given = opening[played];
      const { best: turn, forced } = given ? { best: given, forced: false } : await ask(board);
      if (fought >= BATTLE_TURNS && !forced && !turn.some(removesDogs)) break;
      if (board.state().phase !== "place") fought++;
      for (const step of turn) board.play(step);
      steps.push(...turn);
    }
    return steps;
  });
}

/** The same position with no history, so that no limit on a game's length stands in a line's way. */
export function fresh(game: Game): Game {
  return new Game({ position: game.position(), rules: game.state().rules });
}

export function shelteredIn(game: Game): House[] {
  const { rules, sheltered, outcome } = game.state();
  if (rules.sacrifice || outcome) return sheltered;
  // A fortress is one under any rules, but the engine lists its dogs only where they can be given up.
  const lent = new Game({ position: game.position(), rules: { ...rules, sacrifice: true } });
  return borrow(lent, () => lent.state().sheltered);
}

export function summarise(from: Game, steps: string[]): LineSummary {
  const { turn: side, phase } = from.state();
  const leadIn = (game: Game): number => {
    const { dogs, toPlace } = game.state();
    return dogs[side].length + toPlace[side] - dogs[otherSide(side)].length - toPlace[otherSide(side)];
  };
  return borrow(fresh(from), (line) => {
    const history = steps.map((step) => line.play(step));
    const placed = history.filter(({ kind }) => kind === "place").length;
    const turns = line.turns(placed).map(({ side, start, end }) =>
      borrow(line.at(end), (after): BattleTurn => {
        const { blockade, turn } = after.state();
        const steps = history.slice(start, end);
        const taken = steps.flatMap(({ captures }) => captures).length;
        const waiting = blockade ? otherSide(turn) : null;
        return { side, steps, start, end, taken, lead: leadIn(after), waiting, sheltered: shelteredIn(after) };
      }),
    );
    const { outcome } = line.state();
    const placing = phase === "place";
    return { steps, side, placing, lead: leadIn(from), sheltered: shelteredIn(from), placed, turns, outcome };
  });
}

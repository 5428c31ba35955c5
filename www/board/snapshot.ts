// What the board needs to show one moment of a game, as plain data that outlives the `Game`.
import { Game, type House, type OpeningWarning, type State, type Step } from "../index.js";
import { borrow } from "../shared/games.js";

export type Snapshot = {
  state: State;
  /** The steps played so far. */
  count: number;
  lastTurn: Step[];
  comment: string;
  legal: Step[];
  turnsLeft: number | null;
  warning: OpeningWarning | null;
  position: string;
};

export function snapshot(game: Game): Snapshot {
  const history = game.history();
  return {
    state: game.state(),
    count: history.length,
    lastTurn: history.slice(game.turns().pop()?.start),
    comment: history[history.length - 1]?.comment ?? "",
    legal: game.legalMoves(),
    turnsLeft: game.turnsLeft(),
    warning: game.openingWarning(),
    position: game.position(),
  };
}

/** The most dogs that a capturing step and the rest of its chain can take. */
function mostCaptures(game: Game, step: Step): number {
  game.play(step.notation);
  const rest = game.state().chain ? game.legalMoves().map((next) => mostCaptures(game, next)) : [];
  game.undo();
  return step.captures.length + Math.max(0, ...rest);
}

/** For each house where the dog on `from` would capture, how many dogs that branch can take. */
export function branches({ position, legal, state }: Snapshot, from: House): Map<House, number> {
  const yields = new Map<House, number>();
  borrow(new Game({ position, rules: state.rules }), (game) => {
    for (const step of legal) {
      if (step.kind === "move" && step.from === from && step.captures.length)
        yields.set(step.to, mostCaptures(game, step));
    }
  });
  return yields;
}

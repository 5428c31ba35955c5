// One moment of a game, as plain data that outlives the `Game`. Making one replays nothing.
import {
  type Enclosure,
  Game,
  type House,
  type Note,
  type OpeningWarning,
  type Side,
  type State,
  type Step,
} from "../index.js";
import { borrow, otherSide } from "../shared/games.js";

export type Moment = {
  state: State;
  /** The steps played so far. */
  count: number;
  lastTurn: Step[];
  /** The dogs paid just before the last turn, by the side that then played it. */
  paid: House[];
  note: Note;
  legal: Step[];
  turnsLeft: number | null;
  warning: OpeningWarning | null;
  enclosure: Enclosure | null;
  canCount: boolean;
  /** The side that was shut in and missed a turn just before the last one, under `shutIn: "reopens"`. */
  missed: Side | null;
  position: string;
};

export function momentOf(game: Game): Moment {
  const count = game.stepCount();
  const [last] = count > 0 ? game.turns(count - 1) : [];
  const state = game.state();
  const [before, ...lastTurn] = last?.start ? game.history(last.start - 1) : [undefined, ...game.history()];
  const missed =
    last && state.rules.shutIn === "reopens" && borrow(game.at(last.start), (earlier) => earlier.state().blockade);
  return {
    state,
    missed: missed ? otherSide(last.side) : null,
    count,
    lastTurn: lastTurn as Step[],
    paid: before?.kind === "pay" ? before.houses : [],
    note: game.note(count),
    legal: game.legalMoves(),
    turnsLeft: game.turnsLeft(),
    warning: game.openingWarning(),
    enclosure: game.enclosure(),
    canCount: game.canCount(),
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
export function branches({ position, legal, state }: Moment, from: House): Map<House, number> {
  const yields = new Map<House, number>();
  borrow(new Game({ position, rules: state.rules }), (game) => {
    for (const step of legal) {
      if (step.kind === "move" && step.from === from && step.captures.length)
        yields.set(step.to, mostCaptures(game, step));
    }
  });
  return yields;
}

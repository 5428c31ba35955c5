// The lineup at each moment of a table. It follows from the game's steps alone, so Undo and a reload change no dog.
import { firstLineup, type Lineup, lineupAfter } from "../board/lineup.js";
import type { Step } from "../index.js";
import type { Moment } from "../play/moment.js";
import type { Table } from "../play/table.js";
import { borrow } from "../shared/games.js";

const known = new WeakMap<Moment, Lineup>();

function replayed({ cursor }: Table, { state, count }: Moment): Lineup {
  const earlier = cursor.depth - cursor.shown.count;
  if (earlier + count === 0) return firstLineup(state);
  return borrow(cursor.copy(), (game) =>
    lineupAfter(firstLineup(borrow(game.at(0), (start) => start.state())), game.history().slice(0, earlier + count)),
  );
}

/** A moment that is new here must be the one that is shown, or lie on the way to it. */
export function lineupAt(table: Table, moment: Moment): Lineup {
  const lineup = known.get(moment) ?? replayed(table, moment);
  known.set(moment, lineup);
  return lineup;
}

/** Spares replaying the game after each step. */
export function followStep(table: Table, before: Moment, step: Step): void {
  const [lineup, { shown }] = [lineupAt(table, before), table.cursor];
  if (shown.count === before.count + 1) known.set(shown, lineupAfter(lineup, [step]));
}

// The site's game in progress: a table, what is noted beside its game, and the keeping of both.
import type { Game } from "../../index.js";
import { Match } from "../../play/match.js";
import { type Players, seatsFor } from "../../play/seats.js";
import { Table } from "../../play/table.js";
import { type Fields, numberOr, serialise } from "../format.js";
import { Keeper } from "../keeper.js";
import { readPlayers, SAVED_GAME } from "../saved-game.js";
import type { Shelf } from "../shelf.js";
import { newGameKey, PREFIX } from "./keys.js";

/** In the tab's own storage: the key of its game, and the game itself while it has no step and so is not saved. */
export const TAB_KEY = `${PREFIX}tab`;

export type Score = [own: number, other: number];

export type Notes = Players & {
  /** Points from the earlier games of a series of rematches. */
  score: Score;
};

export function readNotes(fields: Fields): Notes {
  const [own, other] = Array.isArray(fields.score) ? fields.score : [];
  return { ...readPlayers(fields), score: [numberOr(0, own), numberOr(0, other)] };
}

export class Sitting {
  readonly match: Match;
  readonly table: Table;
  private readonly keeper: Keeper;
  private readonly leaving = new AbortController();

  /** What is stored under `key`, if anything, takes the place of `game` and `notes`. */
  constructor(
    private readonly shelf: Shelf,
    key: string,
    game: Game,
    public notes: Notes,
  ) {
    const { signal } = this.leaving;
    this.match = new Match(game, seatsFor(notes));
    this.keeper = new Keeper(shelf, key, this.match, {
      notes: () => this.notes,
      adopt: (fields) => {
        this.notes = readNotes(fields);
        this.match.seat(seatsFor(this.notes));
      },
      freshKey: newGameKey,
    });
    if (this.keeper.resume()) this.remember();
    else this.save();
    this.match.changes.on(({ cause }) => {
      // The line that was left stays in the list.
      if (cause === "branch") this.keeper.key = newGameKey();
      this.save();
    }, signal);
    shelf.refreshes.on(() => this.sync(), signal);
    this.table = new Table(this.match);
    this.match.driver.run(true);
  }

  get key(): string {
    return this.keeper.key;
  }

  /** The series so far, with this game once it is over. */
  get score(): Score {
    const { outcome } = this.match.now.state;
    const [own, other] = this.notes.score;
    if (!outcome) return [own, other];
    const points = outcome.winner ? Number(outcome.winner === this.notes.side) : 0.5;
    return [own + points, other + 1 - points];
  }

  /** Catches up with what other tabs have saved. */
  sync(): void {
    this.keeper.sync();
  }

  leave(): void {
    this.leaving.abort();
    this.table.hint.drop();
    this.match.park();
  }

  private save(): void {
    if (this.match.now.count > 0) this.keeper.save();
    else this.keeper.discard();
    this.remember();
  }

  private remember(): void {
    const { match, key, notes } = this;
    const unplayed = match.now.count === 0 ? { ...notes, record: match.game.record() } : {};
    this.shelf.putInTab(TAB_KEY, serialise({ ...unplayed, key }, SAVED_GAME));
  }
}

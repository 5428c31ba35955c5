// The site's game in progress: a table, what is noted beside its game, and the keeping of both.
import type { Game } from "../../index.js";
import { Match } from "../../play/match.js";
import { type Players, seatsFor } from "../../play/seats.js";
import { Table } from "../../play/table.js";
import { FarGame } from "../../remote/far-game.js";
import { type Ledger, readLedger } from "../../remote/ledger.js";
import { type Fields, numberOr, serialise } from "../format.js";
import { Keeper } from "../keeper.js";
import { readPlayers, SAVED_GAME } from "../saved-game.js";
import type { Shelf } from "../shelf.js";
import { newGameKey, PREFIX } from "./keys.js";

/** In the tab's own storage: the key of its game, and the game itself while it is not worth saving. */
export const TAB_KEY = `${PREFIX}tab`;

/** Stored as the opponent of a far game. Release 1 does not know it, and so will not play both sides. */
const FAR = "far";

export type Score = [own: number, other: number];

export type Notes = Players & {
  /** Points from the earlier games of a series of rematches. */
  score: Score;
  /** The level was set by the player's results, and this game's result will move it. */
  adaptive: boolean;
  /** It began from a ready-made placement. */
  quick: boolean;
  /** What the result is filed under. Empty for a game that was not played from its start. */
  resultKey: string;
  /** The step count before which the computer makes no offer, because play has only begun or one was turned down. */
  silentUntil: number;
  /** For a game with a friend far away. */
  far?: Ledger;
};

export function readNotes(fields: Fields): Notes {
  const [own, other] = Array.isArray(fields.score) ? fields.score : [];
  const far = readLedger(fields.far);
  return {
    ...readPlayers(fields.opponent === FAR || far ? { opponent: "human", side: far?.side } : fields),
    far,
    score: [numberOr(0, own), numberOr(0, other)],
    adaptive: fields.adaptive === true,
    quick: fields.quick === true,
    resultKey: typeof fields.resultKey === "string" ? fields.resultKey : "",
    silentUntil: numberOr(0, fields.silentUntil),
  };
}

export class Sitting {
  readonly match: Match;
  readonly table: Table;
  readonly far: FarGame | undefined;
  /** What became of the link that was opened last, until the game next changes. */
  arrival: "same" | "older" | "own" | undefined;
  /** The friend's last turn has just come by link, and should be played out once the board shows. */
  unseen = false;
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
    this.table = new Table(this.match);
    this.far = notes.far && new FarGame(this.match, notes.far);
    this.keeper = new Keeper(shelf, key, this.match, {
      notes: () => this.storedNotes(),
      adopt: (fields) => {
        this.notes = readNotes(fields);
        if (this.notes.far) this.far?.adopt(this.notes.far);
        else this.match.seat(seatsFor(this.notes));
      },
      freshKey: newGameKey,
    });
    const resumed = this.keeper.resume();
    this.table.offers.silentUntil = this.notes.silentUntil;
    if (resumed) this.remember();
    else this.save();
    this.match.changes.on(({ cause }) => {
      this.arrival = undefined;
      // The line that was left stays in the list.
      if (cause === "branch") this.keeper.key = newGameKey();
      this.save();
    }, signal);
    this.table.offers.refusals.on(() => this.save(), signal);
    this.far?.changes.on(() => this.save(), signal);
    shelf.refreshes.on(() => this.sync(), signal);
    this.match.driver.run(true);
  }

  get key(): string {
    return this.keeper.key;
  }

  /** Another tab has deleted the game, or taken it back to its start. */
  get removed(): boolean {
    return this.keeper.removed;
  }

  /** The series so far, with this game once it is over. */
  get score(): Score {
    const { points } = this;
    const [own, other] = this.notes.score;
    return points === undefined ? [own, other] : [own + points, other + 1 - points];
  }

  /** The player's, once the game is over: 1 for a win and a half for a draw. */
  get points(): number | undefined {
    const { outcome } = this.match.now.state;
    return outcome ? (outcome.winner ? Number(outcome.winner === this.notes.side) : 0.5) : undefined;
  }

  /** A fair match is two games with the sides swapped, and this is the first of them. */
  get opensMatch(): boolean {
    return (this.notes.score[0] + this.notes.score[1]) % 2 === 0;
  }

  announce(arrival: "ahead" | "behind" | "same" | "older" | "own"): void {
    const answered = this.match.now.state.turn !== this.notes.side;
    this.unseen = arrival === "ahead" || (arrival === "same" && !answered);
    this.arrival = arrival === "older" || arrival === "own" || (arrival === "same" && answered) ? arrival : undefined;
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

  /** Every change does this by itself. */
  save(): void {
    if (this.worthSaving) this.keeper.save();
    else this.keeper.discard();
    this.remember();
    this.shelf.warnings.emit();
  }

  /** A person has played in it, or it is over. An invitation must be kept too, or its answer would find no game. */
  get worthSaving(): boolean {
    const { now, canUndo } = this.match;
    return Boolean(this.far || (now.count > 0 && (canUndo || now.state.outcome)));
  }

  private storedNotes(): Fields {
    const far = this.far && { opponent: FAR, far: this.far.ledger };
    return { ...this.notes, ...far, silentUntil: this.table.offers.silentUntil };
  }

  private remember(): void {
    const { match, key } = this;
    const unplayed = this.worthSaving ? {} : { ...this.storedNotes(), record: match.game.record() };
    this.shelf.putInTab(TAB_KEY, serialise({ ...unplayed, key }, SAVED_GAME));
  }
}

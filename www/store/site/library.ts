// Every saved game. Each has a key of its own, so that starting, opening or branching a game never replaces another.
import type { Game } from "../../index.js";
import { isFurther, type Ledger, readLedger } from "../../remote/ledger.js";
import { borrow, continues } from "../../shared/games.js";
import { parse, serialise } from "../format.js";
import { openSaved, SAVED_GAME, type SavedGame } from "../saved-game.js";
import type { Shelf } from "../shelf.js";
import { ASIDE, GAME, newGameKey, PREFIX } from "./keys.js";
import { clearAway } from "./slot.js";

export type Entry = SavedGame & { key: string; far?: Ledger };

export class Library {
  /** The games deleted in this tab, which can be brought back until it closes or reloads. */
  private readonly deleted = new Map<string, string>();

  constructor(private readonly shelf: Shelf) {}

  /** The latest first. No record is replayed, so this is quick however many there are. */
  list(): Entry[] {
    return this.entries(this.shelf.keys(GAME).map((key) => [key, this.shelf.text(key)]));
  }

  /** The same, with the games that `undelete` can bring back in their places. */
  listWithDeleted(): (Entry & { deleted?: boolean })[] {
    const gone = this.entries([...this.deleted].filter(([key]) => this.shelf.text(key) === null));
    return latestFirst([...this.list(), ...gone.map((entry) => ({ ...entry, deleted: true }))]);
  }

  /** The caller frees the game. Nothing if it is gone, unreadable, or a later release's. */
  open(key: string): Game | undefined {
    const text = this.shelf.text(key);
    const { game, newer } = openSaved(text);
    if (!game && text !== null) this.passOver(key, text, newer);
    return game;
  }

  delete(key: string): void {
    const text = this.shelf.text(key);
    if (text !== null) this.deleted.set(key, text);
    this.shelf.remove(key);
  }

  undelete(key: string): void {
    const text = this.deleted.get(key);
    if (text) this.add(key, text);
    this.deleted.delete(key);
  }

  /** Takes in a game from elsewhere, replacing none. Says whether it was new here, or null if it cannot be read. */
  add(key: string, text: string): boolean | null {
    const { game, value, fields } = openSaved(text);
    if (!game || !value) return null;
    const present = openSaved(this.shelf.text(key));
    const oneLine = present.game && (continues(present.game, game) || continues(game, present.game));
    for (const opened of [game, present.game]) opened?.free();
    const [far, farHere] = [readLedger(fields.far), readLedger(present.fields.far)];
    if (this.shelf.text(key) === null) this.shelf.put(key, text);
    else if (far && farHere && oneLine) {
      if (isFurther(far, farHere)) this.shelf.put(key, text);
      return false;
    } else if (this.hasRecord(key, value.record)) return false;
    // A far game has one key, so a rival line of it becomes an ordinary game.
    else this.shelf.put(newGameKey(), far ? serialise({ ...fields, far: undefined }, SAVED_GAME) : text);
    return true;
  }

  /** Brings back the games that an older release could not read, or that lost their place to another tab's. */
  recover(): void {
    for (const aside of this.shelf.keys(`${ASIDE}game:`)) {
      const text = this.shelf.text(aside) ?? "";
      const key = PREFIX + aside.slice(ASIDE.length, aside.lastIndexOf(":"));
      if (this.add(key, text) !== null && this.shelf.unsavedKeys.length === 0) this.shelf.remove(aside);
    }
  }

  /** For a link with no id: the longest game between friends on this phone that leads to it, or that it leads to. */
  sameGameAs(game: Game): Entry | undefined {
    const shared = (entry: Entry): number => {
      const saved = entry.opponent === "human" && this.open(entry.key);
      if (!saved || game.stepCount() === 0) return 0;
      return borrow(saved, () => {
        if (saved.stepCount() > game.stepCount())
          return continues(saved, game) && !game.state().outcome ? game.stepCount() : 0;
        // Half a step more, so that the very same state comes before one that has gone further.
        const goesOn = saved.stepCount() === game.stepCount() || !saved.state().outcome;
        return goesOn && saved.stepCount() > 0 && continues(game, saved) ? saved.stepCount() + 0.5 : 0;
      });
    };
    const scored = this.list()
      .filter(({ far }) => !far)
      .map((entry) => ({ entry, steps: shared(entry) }));
    return scored.filter(({ steps }) => steps > 0).sort((first, second) => second.steps - first.steps)[0]?.entry;
  }

  private hasRecord(likeliestKey: string, record: string): boolean {
    const there = parse(this.shelf.text(likeliestKey), SAVED_GAME).value;
    return there?.record === record || this.list().some((entry) => entry.record === record);
  }

  private entries(texts: [key: string, text: string | null][]): Entry[] {
    return latestFirst(
      texts.flatMap(([key, text]) => {
        const { value, fields, newer } = parse(text, SAVED_GAME);
        if (!value && text !== null) this.passOver(key, text, newer);
        return value ? [{ ...value, key, far: readLedger(fields.far) }] : [];
      }),
    );
  }

  private passOver(key: string, text: string, newer = false): void {
    if (newer) this.shelf.report("newer");
    else clearAway(this.shelf, key, text);
  }
}

function latestFirst<T extends Entry>(entries: T[]): T[] {
  return entries.sort((first, second) => second.updated - first.updated);
}

// Every saved game. Each has a key of its own, so that starting, opening or branching a game never replaces another.
import type { Game } from "../../index.js";
import { type Ledger, readLedger } from "../../remote/ledger.js";
import { borrow, continues } from "../../shared/games.js";
import { parse, serialise } from "../format.js";
import { openSaved, SAVED_GAME, type SavedGame } from "../saved-game.js";
import type { Shelf } from "../shelf.js";
import { ASIDE, GAME, newGameKey, PREFIX } from "./keys.js";
import { clearAway } from "./slot.js";
import { compareVersions } from "./versions.js";

export type Entry = SavedGame & { key: string; far?: Ledger };

/** A game's text that was set aside from `key`, and lies under `aside`. */
type Copy = { aside: string; key: string; text: string };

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
    // Or `recover` would bring the game back.
    for (const copy of this.copies()) if (copy.key === key && copy.text === text) this.shelf.remove(copy.aside);
    this.shelf.remove(key);
  }

  undelete(key: string): void {
    const text = this.deleted.get(key);
    if (text) this.add(key, text);
    this.deleted.delete(key);
  }

  /**
   * Takes in a game from elsewhere, losing no line. Says whether it was new here, or null if it cannot be read.
   * `mayAdvance` lets it take the place of an earlier state of itself, as a far game always does.
   */
  add(key: string, text: string, mayAdvance = true): boolean | null {
    const { game, value, fields } = openSaved(text);
    if (!game || !value) return null;
    const here = this.shelf.text(key);
    const present = openSaved(here);
    const standing = present.game && compareVersions({ game, fields }, { game: present.game, fields: present.fields });
    for (const opened of [game, present.game]) opened?.free();
    const far = readLedger(fields.far);
    if (here === null) this.shelf.put(key, text);
    else if (standing === "behind") return false;
    else if (standing === "ahead" && (mayAdvance || far)) {
      // The highest revision, so that a tab which has the game open follows.
      const revision = Math.max(value.revision, present.value?.revision ?? 0) + 1;
      this.shelf.put(key, serialise({ ...fields, revision }, SAVED_GAME));
      return false;
    } else if (this.hasRecord(value.record)) return false;
    // A far game has one key, so a rival line of it becomes an ordinary game.
    else this.shelf.put(newGameKey(), far ? serialise({ ...fields, far: undefined }, SAVED_GAME) : text);
    return true;
  }

  /** Brings back the games that an older release could not read, or that lost their place to another tab's. */
  recover(): void {
    const { shelf } = this;
    const copies = this.copies();
    for (const [index, { aside, key, text }] of copies.entries()) {
      // Whoever set it aside may be about to write over the key or remove it, so one copy stays.
      const needless =
        shelf.text(key) === text
          ? copies.slice(index + 1).some((later) => later.key === key && later.text === text)
          : // To advance the game would reverse an Undo.
            this.add(key, text, false) !== null && shelf.text(key) !== null;
      if (needless && shelf.unsavedKeys.length === 0) shelf.remove(aside);
    }
  }

  /** The keys of what is set aside, but for spare copies of games that are in the list. */
  strays(): string[] {
    const spare = this.copies().filter(({ key, text }) => {
      const { game } = this.shelf.text(key) === text ? openSaved(text) : {};
      game?.free();
      return game;
    });
    return this.shelf.keys(ASIDE).filter((aside) => !spare.some((copy) => copy.aside === aside));
  }

  hasRecord(record: string): boolean {
    return this.list().some((entry) => entry.record === record);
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

  /** In the same order in every tab. */
  private copies(): Copy[] {
    return this.shelf
      .keys(`${ASIDE}game:`)
      .sort()
      .map((aside) => ({
        aside,
        key: PREFIX + aside.slice(ASIDE.length, aside.lastIndexOf(":")),
        text: this.shelf.text(aside) ?? "",
      }));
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

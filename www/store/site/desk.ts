// Which game this tab is playing, and the ways to another.
import { Game, type Rules } from "../../index.js";
import { DEFAULT_PLAYERS, type Players } from "../../play/seats.js";
import { otherSide } from "../../shared/games.js";
import { parse } from "../format.js";
import { openSaved } from "../saved-game.js";
import type { Shelf } from "../shelf.js";
import { GAME, newGameKey, PREFIX } from "./keys.js";
import type { Library } from "./library.js";
import { readNotes, type Score, Sitting, TAB_KEY } from "./sitting.js";

/** Where release 1 kept the id of a tab's game. A tab that reloads into this release still has it. */
const OLD_TAB_KEY = `${PREFIX}current`;

export class Desk {
  private sitting: Sitting | undefined;

  constructor(
    private readonly shelf: Shelf,
    private readonly library: Library,
    /** The rules for a new game. */
    private readonly chosenRules: () => Partial<Rules>,
  ) {}

  /** This tab's game, or else the one played last in any tab, or else a new one. */
  current(): Sitting {
    if (this.sitting) return this.sitting;
    const text = this.shelf.tabText(TAB_KEY);
    const { key = GAME + this.shelf.tabText(OLD_TAB_KEY) } = parse(text, { migrations: [], read: () => 0 }).fields;
    const { game, fields } = openSaved(text);
    if (game) return this.sit(String(key), game, fields);
    for (const known of [String(key), ...this.library.list().map((entry) => entry.key)]) {
      const resumed = this.resume(known);
      if (resumed) return resumed;
    }
    return this.begin(DEFAULT_PLAYERS);
  }

  /** Takes up a saved game as it stands now. Nothing if it is gone. */
  resume(key: string): Sitting | undefined {
    if (this.sitting?.key === key) {
      this.sitting.sync();
      return this.sitting;
    }
    const game = this.library.open(key);
    return game && this.sit(key, game, {});
  }

  /** Starts a game under the chosen rules. The game before stays in the list. */
  begin(players: Players, position?: string, score: Score = [0, 0]): Sitting {
    return this.sit(newGameKey(), new Game({ position, rules: this.chosenRules() }), { ...players, score });
  }

  rematch(): Sitting {
    const { notes, score } = this.current();
    return this.begin({ ...notes, side: otherSide(notes.side) }, undefined, score);
  }

  /** Takes `game` over, and plays on from it as the side to act, at the level last played. */
  playOn(game: Game, opponent: Players["opponent"]): Sitting {
    const earlier = opponent === "human" && this.library.earlierStateOf(game);
    const resumed = earlier && this.resume(earlier.key);
    if (!resumed)
      return this.sit(newGameKey(), game, { opponent, side: game.state().turn, level: this.current().notes.level });
    resumed.match.load(game);
    return resumed;
  }

  delete(key: string): void {
    if (this.sitting?.key === key) {
      this.sitting.leave();
      this.sitting = undefined;
    }
    this.library.delete(key);
  }

  private sit(key: string, game: Game, notes: Record<string, unknown>): Sitting {
    this.sitting?.leave();
    this.sitting = new Sitting(this.shelf, key, game, readNotes(notes));
    return this.sitting;
  }
}

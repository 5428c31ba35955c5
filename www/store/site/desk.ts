// Which game this tab is playing, and the ways to another.
import { Game, type Rules } from "../../index.js";
import type { Change } from "../../play/match.js";
import { GRACE } from "../../play/offers.js";
import { type Choice, DEFAULT_PLAYERS, type Players } from "../../play/seats.js";
import { Emitter } from "../../shared/emitter.js";
import { continues, otherSide } from "../../shared/games.js";
import { type RuleSet, ruleSetOf } from "../../shared/rule-sets.js";
import { parse } from "../format.js";
import { openSaved, SAVED_GAME } from "../saved-game.js";
import type { Shelf } from "../shelf.js";
import { GAME, newGameKey, PREFIX } from "./keys.js";
import type { Library } from "./library.js";
import { adaptedLevel, type Results } from "./results.js";
import { readNotes, type Score, Sitting, TAB_KEY } from "./sitting.js";
import type { Slot } from "./slot.js";

/** Where release 1 kept the id of a tab's game. A tab that reloads into this release still has it. */
const OLD_TAB_KEY = `${PREFIX}current`;

export type NewGame = Choice & { ruleSet?: RuleSet };

export type Seating = Partial<Omit<Players, "opponent">>;

export class Desk {
  /** The game in progress is now another, or none. */
  readonly sittings = new Emitter<Sitting | undefined>();
  private sitting: Sitting | undefined;

  constructor(
    private readonly shelf: Shelf,
    private readonly library: Library,
    private readonly results: Slot<Results>,
    /** The rules for a new game of a rule set, or of the one chosen last. */
    private readonly rulesFor: (ruleSet?: RuleSet) => Partial<Rules>,
  ) {}

  /** Another tab has removed the game in progress. */
  get removed(): boolean {
    return Boolean(this.sitting?.removed);
  }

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
    return this.begin({ ...DEFAULT_PLAYERS, adaptive: true });
  }

  /** Takes up a saved game as it stands now. Nothing if it is gone. */
  resume(key: string): Sitting | undefined {
    if (this.sitting?.key === key) {
      this.sitting.sync();
      return this.sitting;
    }
    const game = this.library.open(key);
    return game && this.sit(key, game, parse(this.shelf.text(key), SAVED_GAME).fields);
  }

  /** Starts a game. The game before stays in the list. */
  begin(choice: NewGame, position?: string, score: Score = [0, 0]): Sitting {
    const { adaptive, opponent, side } = choice;
    const startsMatch = (score[0] + score[1]) % 2 === 0;
    const level = adaptive && startsMatch ? adaptedLevel(this.results.get()) : choice.level;
    const key = newGameKey();
    const notes = {
      opponent,
      side,
      level,
      adaptive,
      score,
      quick: Boolean(position),
      resultKey: key,
      silentUntil: GRACE,
    };
    return this.sit(key, new Game({ position, rules: this.rulesFor(choice.ruleSet) }), notes);
  }

  /** Swaps the sides, under the same rule set. The second game of a match keeps the level and any ready-made placement of the first. */
  rematch(readyMade: (rules: RuleSet) => string | undefined): Sitting {
    const { notes, score, opensMatch, match } = this.current();
    const ruleSet = ruleSetOf(match.now.state.rules);
    const position = !notes.quick ? undefined : opensMatch ? match.game.startPosition() : readyMade(ruleSet);
    return this.begin({ ...notes, side: otherSide(notes.side), ruleSet }, position, score);
  }

  /** Starts this game again from a ready-made placement, in its place in the match. */
  quickStart(readyMade: (rules: RuleSet) => string | undefined): Sitting {
    const { notes, match } = this.current();
    const ruleSet = ruleSetOf(match.now.state.rules);
    return this.begin({ ...notes, ruleSet }, readyMade(ruleSet), notes.score);
  }

  /** Takes `game` over, and plays on from it in a new game: unless `seating` says, as the side to act and at the level last played. */
  playFrom(game: Game, opponent: Players["opponent"], seating: Seating = {}): Sitting {
    const { side = game.state().turn, level = this.current().notes.level } = seating;
    const silentUntil = game.stepCount() + GRACE;
    return this.sit(newGameKey(), game, { opponent, side, level, silentUntil });
  }

  /** Like `playFrom`, but a game between friends that is here already is taken up. */
  playOn(game: Game, opponent: Players["opponent"], seating?: Seating): Sitting {
    const earlier = opponent === "human" && this.library.sameGameAs(game);
    const resumed = earlier && this.resume(earlier.key);
    if (!resumed) return this.playFrom(game, opponent, seating);
    const { match } = resumed;
    // A link that has been answered already leads to the game as it stands. An ending is news too.
    const news = game.stepCount() > match.now.count || (continues(game, match.game) && !match.now.state.outcome);
    if (news) match.load(game);
    else game.free();
    return resumed;
  }

  delete(key: string): void {
    if (this.sitting?.key === key) {
      this.sittings.emit(undefined);
      this.sitting.leave();
      this.sitting = undefined;
    }
    this.library.delete(key);
  }

  /** Makes a game the one in progress, taking it over. */
  sit(key: string, game: Game, notes: Record<string, unknown>): Sitting {
    this.sittings.emit(undefined);
    this.sitting?.leave();
    const sitting = new Sitting(this.shelf, key, game, readNotes(notes));
    sitting.match.changes.on((change) => this.fileResult(sitting, change));
    this.sitting = sitting;
    this.sittings.emit(sitting);
    return sitting;
  }

  /** Files an ending, and withdraws one that is undone. */
  private fileResult({ notes, points }: Sitting, { cause, before, after }: Change): void {
    const { opponent, level, side, adaptive, resultKey } = notes;
    if (cause === "load" || opponent !== "computer" || !resultKey) return;
    const ended = points !== undefined && after.count > 0;
    if (!ended && !(cause === "undo" && before.state.outcome)) return;
    const games = { ...this.results.get().games };
    if (ended) games[resultKey] = { level, side, points, adaptive, ended: Date.now() };
    else delete games[resultKey];
    this.results.update({ games });
  }
}

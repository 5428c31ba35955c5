// The game of an element that was not given a table: where its attributes and its `storage-key` say it comes from.
import { Game, type KharbgaError, type Rules } from "../index.js";
import { Match } from "../play/match.js";
import { type Players, seatsFor } from "../play/seats.js";
import { Table } from "../play/table.js";
import { borrow, refusalOf } from "../shared/games.js";
import { browserShelf, followOtherTabs } from "../store/browser.js";
import { Keeper } from "../store/keeper.js";
import { readPlayers } from "../store/saved-game.js";
import type { Shelf } from "../store/shelf.js";
import { type Config, RULE_ATTRIBUTES, readConfig, SOURCE_ATTRIBUTES, written } from "./attributes.js";
import { type Strings, wordError } from "./strings/index.js";

export class OwnGame {
  readonly table: Table;
  /** Why the `position` or `record` could not be shown. */
  sourceError: KharbgaError | null = null;
  private readonly match: Match;
  private config: Config;
  private rulesError: KharbgaError | null = null;
  /** Only the valid ones of the rules that the attributes give. */
  private rules: Partial<Rules> = {};
  private kept: { shelf: Shelf; keeper: Keeper } | undefined;
  private onPage = false;

  constructor(
    private readonly element: HTMLElement,
    /** The problems to show may have changed. */
    private readonly report: () => void,
  ) {
    this.config = readConfig(element);
    this.match = new Match(new Game(), seatsFor(this.config.players, this.config.workerSrc));
    this.table = new Table(this.match, this.config.readonly);
    this.match.changes.on(() => {
      this.sourceError = null;
      if (!this.config.readonly) this.kept?.keeper.save();
      this.runIfShown();
      report();
    });
  }

  /** Plays, and follows other tabs, until `signal` fires. */
  attach(signal: AbortSignal): void {
    const refresh = (): void => this.kept?.shelf.refresh();
    this.onPage = true;
    followOtherTabs(refresh, signal);
    signal.addEventListener("abort", () => {
      this.onPage = false;
      this.table.hint.drop();
      this.match.park();
    });
    refresh();
    this.runIfShown();
  }

  /** Takes up the attributes, of which those in `changed` are new. */
  configure(config: Config, changed: Set<string>): void {
    const touched = (names: string[]): boolean => names.some((name) => changed.has(name));
    this.recast(config);
    if (touched(RULE_ATTRIBUTES)) this.takeRules(config.rules, !touched(SOURCE_ATTRIBUTES));
    if (touched(SOURCE_ATTRIBUTES)) this.loadSource();
    this.runIfShown();
  }

  newGame(players: Players): void {
    this.cast(players);
    this.match.load(new Game(this.defaults()), "new");
  }

  problems(words: Strings): string[] {
    const { element, kept } = this;
    const rules = RULE_ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name) => written(element, name));
    return [
      this.rulesError && words.badAttribute(rules.join(" ")),
      this.sourceError && wordError(this.sourceError, words),
      (kept?.shelf.unsavedKeys.length || kept?.shelf.troubles.has("newer")) && words.notSaved,
      kept?.shelf.troubles.has("setAside") && words.setAside,
    ].filter((line) => typeof line === "string");
  }

  private defaults(): { position?: string; rules: Partial<Rules> } {
    return { position: this.element.getAttribute("position") ?? undefined, rules: this.rules };
  }

  private runIfShown(): void {
    this.match.driver.run(this.onPage && !this.config.readonly && !this.sourceError);
  }

  private recast(config: Config): void {
    const casting = ({ players, readonly, workerSrc }: Config): string =>
      JSON.stringify([players, readonly, workerSrc]);
    const same = casting(config) === casting(this.config);
    this.config = config;
    this.table.readonly = config.readonly;
    if (!same) this.match.seat(seatsFor(config.players, config.workerSrc));
  }

  /** The attributes stay the one place that says who plays. */
  private cast(players: Players): void {
    for (const [name, value] of Object.entries(players)) this.element.setAttribute(name, String(value));
    this.recast(readConfig(this.element));
  }

  private takeRules(wanted: Partial<Rules>, applyNow: boolean): void {
    const { match, table } = this;
    this.rulesError = null;
    try {
      const rules = borrow(new Game({ rules: wanted }), (game) => game.state().rules);
      const { past } = table.cursor;
      this.rules = wanted;
      if (!applyNow || match.now.state.outcome) return;
      match.load(match.game.withRules(rules));
      if (past) table.show(past.count);
    } catch (error) {
      this.rulesError = refusalOf(error);
    }
  }

  private loadSource(): void {
    const { element, match } = this;
    const { readonly } = this.config;
    const [key, record] = [element.getAttribute("storage-key"), element.getAttribute("record")];
    const kept = key ? this.keep(key, record ?? element.getAttribute("position") ?? "") : undefined;
    // A board that has only just opened has nothing of the player's to keep.
    this.kept = undefined;
    try {
      if (readonly || !kept?.keeper.resume())
        match.load(record === null ? new Game(this.defaults()) : Game.fromRecord(record, this.defaults()));
      if (readonly) this.table.show(0);
    } catch (error) {
      this.sourceError = refusalOf(error);
    }
    this.kept = kept;
  }

  /** `source` is the position or record that the page gave; a game saved for another is not resumed. */
  private keep(key: string, source: string): { shelf: Shelf; keeper: Keeper } {
    const shelf = browserShelf({ unsavedKey: `${key}:unsaved`, asideKey: () => `${key}:aside` });
    const keeper = new Keeper(shelf, key, this.match, {
      notes: () => ({ ...this.config.players, source }),
      adopt: (fields) => this.cast(readPlayers(fields)),
      recognises: (fields) => fields.source === source,
    });
    shelf.refreshes.on(() => this.config.readonly || keeper.sync());
    shelf.warnings.on(this.report);
    return { shelf, keeper };
  }
}

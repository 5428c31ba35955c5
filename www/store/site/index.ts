// All that the site keeps, on one shelf.
import { readRuleSet, ruleSetText } from "../../engine/text.js";
import type { Rules } from "../../index.js";
import type { Choice } from "../../play/seats.js";
import { type RuleSet, ruleSetOf } from "../../shared/rule-sets.js";
import type { Shelf } from "../shelf.js";
import { LAST_ANALYSIS, type LastAnalysis } from "./analysis.js";
import { Backup } from "./backup.js";
import { CHOSEN_PLAYERS } from "./chosen-players.js";
import { CHOSEN_RULES, type ChosenRules } from "./chosen-rules.js";
import { Desk } from "./desk.js";
import { DRAFT, type Draft } from "./draft.js";
import { FarDesk } from "./far-desk.js";
import { FAR_SETTINGS, type FarSettings } from "./far-settings.js";
import { PREFIX } from "./keys.js";
import { Library } from "./library.js";
import { mergeProgress, PROGRESS, type Progress } from "./progress.js";
import { mergeResults, RESULTS, type Results } from "./results.js";
import { SETTINGS, type Settings, USUAL_LIMIT } from "./settings.js";
import { Slot } from "./slot.js";

export class SiteStore {
  readonly settings: Slot<Settings>;
  readonly progress: Slot<Progress>;
  readonly results: Slot<Results>;
  readonly draft: Slot<Draft>;
  readonly analysis: Slot<LastAnalysis>;
  readonly players: Slot<Required<Choice>>;
  readonly library: Library;
  readonly desk: Desk;
  readonly farDesk: FarDesk;
  readonly farSettings: Slot<FarSettings>;
  readonly backup: Backup;
  private readonly chosen: Slot<ChosenRules>;

  constructor(readonly shelf: Shelf) {
    this.settings = new Slot(shelf, `${PREFIX}settings`, SETTINGS);
    this.progress = new Slot(shelf, `${PREFIX}progress`, PROGRESS, mergeProgress);
    this.results = new Slot(shelf, `${PREFIX}results`, RESULTS, mergeResults);
    this.draft = new Slot(shelf, `${PREFIX}draft`, DRAFT, (own, imported) =>
      own.dogs.attacker.length + own.dogs.defender.length > 0 ? own : imported,
    );
    this.analysis = new Slot(shelf, `${PREFIX}analysis`, LAST_ANALYSIS, (own, imported) =>
      own.record ? own : imported,
    );
    this.chosen = new Slot(shelf, `${PREFIX}rules`, CHOSEN_RULES);
    this.players = new Slot(shelf, `${PREFIX}players`, CHOSEN_PLAYERS);
    this.library = new Library(shelf);
    this.desk = new Desk(shelf, this.library, this.results, (ruleSet) => this.rulesFor(ruleSet));
    this.farSettings = new Slot(shelf, `${PREFIX}far`, FAR_SETTINGS);
    this.farDesk = new FarDesk(this.desk, this.library, this.farSettings);
    this.backup = new Backup(shelf, this.library, [
      this.settings,
      this.progress,
      this.results,
      this.chosen,
      this.players,
      this.farSettings,
      this.draft,
      this.analysis,
    ]);
  }

  ruleSet(): RuleSet {
    try {
      return ruleSetOf(readRuleSet(this.chosen.get().ruleSet));
    } catch {
      // A later release's, which stays stored until the player chooses another.
      return ruleSetOf({});
    }
  }

  chooseRuleSet(rules: RuleSet): void {
    this.chosen.update({ ruleSet: ruleSetText(rules) });
  }

  /** For a new game: a rule set, with the stall options of the settings. */
  rulesFor(ruleSet: Partial<Rules> = this.ruleSet()): Partial<Rules> {
    const { stallLimit, stallResult } = this.settings.get();
    return { ...ruleSet, stallLimit: stallLimit === USUAL_LIMIT ? undefined : stallLimit, stallResult };
  }
}

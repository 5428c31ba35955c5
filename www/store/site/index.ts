// All that the site keeps, on one shelf.
import type { Rules } from "../../index.js";
import type { Shelf } from "../shelf.js";
import { Backup } from "./backup.js";
import { Desk } from "./desk.js";
import { DRAFT, type Draft } from "./draft.js";
import { PREFIX } from "./keys.js";
import { Library } from "./library.js";
import { mergeProgress, PROGRESS, type Progress } from "./progress.js";
import { mergeResults, RESULTS, type Results } from "./results.js";
import { SETTINGS, type Settings } from "./settings.js";
import { Slot } from "./slot.js";

export class SiteStore {
  readonly settings: Slot<Settings>;
  readonly progress: Slot<Progress>;
  readonly results: Slot<Results>;
  readonly draft: Slot<Draft>;
  readonly library: Library;
  readonly desk: Desk;
  readonly backup: Backup;

  constructor(readonly shelf: Shelf) {
    this.settings = new Slot(shelf, `${PREFIX}settings`, SETTINGS);
    this.progress = new Slot(shelf, `${PREFIX}progress`, PROGRESS, mergeProgress);
    this.results = new Slot(shelf, `${PREFIX}results`, RESULTS, mergeResults);
    this.draft = new Slot(shelf, `${PREFIX}draft`, DRAFT, (own, imported) =>
      own.dogs.attacker.length + own.dogs.defender.length > 0 ? own : imported,
    );
    this.library = new Library(shelf);
    this.desk = new Desk(shelf, this.library, this.results, () => this.chosenRules());
    this.backup = new Backup(shelf, this.library, [this.settings, this.progress, this.results, this.draft]);
  }

  chosenRules(): Partial<Rules> {
    const { stallLimit, stallResult } = this.settings.get();
    return { stallLimit, stallResult };
  }
}

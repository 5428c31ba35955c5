// An analysis that is open: its study, saved in the library from the first change on.
import { Game } from "../../index.js";
import { Study } from "../../play/study.js";
import { decodeGame } from "../../remote/game-code.js";
import { borrow } from "../../shared/games.js";
import { Autosave } from "../../store/autosave.js";
import type { SiteStore } from "../../store/site/index.js";
import { ANALYSIS, newKey } from "../../store/site/keys.js";

/** A full board round an empty centre opens the battle, whatever phase its text gave. */
function asOpening(game: Game): Game {
  const { dogs, turn, phase, rules, quiet } = game.state();
  const full = dogs.attacker.length + dogs.defender.length === rules.size ** 2 - 1;
  if (!full || quiet > 0 || game.stepCount() > 0) return game;
  return borrow(game, () => {
    const opening = Game.fromSetup({ dogs, turn, phase, rules });
    for (const [name, value] of Object.entries(game.tags())) opening.setTag(name, value);
    opening.setComment(0, game.comment(0));
    return opening;
  });
}

export class OpenAnalysis {
  readonly study: Study;
  private readonly autosave: Autosave;
  private readonly closing = new AbortController();

  /** Opens the library's analysis under `key` if there is one, and else a new one of the game in `code`. */
  constructor({ storage }: SiteStore, code: string, key?: string) {
    const freshKey = (): string => newKey(ANALYSIS);
    this.study = new Study(asOpening(decodeGame(code)));
    const { match } = this.study.book;
    const owner = { fields: () => ({}), adopt: () => {}, freshKey };
    this.autosave = new Autosave(storage, key?.startsWith(ANALYSIS) ? key : freshKey(), match, owner);
    const untouched = this.autosave.resume() ? undefined : match.game.record();
    match.changes.on(() => (match.game.record() === untouched ? this.autosave.discard() : this.autosave.save()));
    storage.refreshes.on(() => this.autosave.sync(), this.closing.signal);
  }

  get key(): string {
    return this.autosave.key;
  }

  close(): void {
    this.closing.abort();
    this.study.park();
  }
}

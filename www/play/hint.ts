// A suggested turn for the person to act.
import type { Game, Step } from "../index.js";
import { borrow } from "../shared/games.js";

const HINT_LEVEL = 6;

export class Hint {
  /** What is left of the suggested turn. */
  steps: Step[] = [];
  private seeking: AbortController | undefined;

  get isSeeking(): boolean {
    return Boolean(this.seeking);
  }

  /** Resolves once there are steps, or the search has been dropped. */
  async seek(game: Game, workerSrc: string): Promise<void> {
    this.seeking = new AbortController();
    const { signal } = this.seeking;
    try {
      const { steps } = await game.think({ level: HINT_LEVEL, signal, workerSrc });
      if (signal.aborted) return;
      this.seeking = undefined;
      this.steps = borrow(game.clone(), (copy) => steps.map((step) => copy.play(step)));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Forgets the hint, unless `played` follows it: then the rest still shows. */
  drop(played?: Step): void {
    this.seeking?.abort();
    this.seeking = undefined;
    const rest = this.steps.filter(
      (step, index) => step.notation !== played?.notation || (index && step.kind === "move"),
    );
    this.steps = rest.length < this.steps.length ? rest : [];
  }
}

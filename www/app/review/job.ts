// The review that is being made. It goes on while another screen shows, so coming back finds it further on.
import { signal } from "@preact/signals";
import type { Side } from "kharbga";
import { decodeGame } from "../../remote/game-code.js";
import { mistakesIn } from "../learn/own-puzzles.js";
import { keepMistakes } from "../learn/practice.js";
import { store } from "../state/site.js";
import { cachedReview, cacheReview } from "./cache.js";
import { borrowAsync, Evaluator } from "./evaluator.js";
import { type Review, reviewGame } from "./review.js";
import type { Point } from "./survey.js";

export class ReviewJob {
  readonly progress = signal<{ share: number; points: Point[] }>({ share: 0, points: [] });
  readonly result = signal<Review | undefined>(undefined);
  readonly cancelled = signal(false);
  private stop = new AbortController();

  constructor(
    readonly code: string,
    readonly mine: Side | undefined,
  ) {
    this.result.value = cachedReview(store.storage, code, mine);
  }

  async start(): Promise<void> {
    const { code, mine } = this;
    this.stop = new AbortController();
    const { signal } = this.stop;
    this.cancelled.value = false;
    const onProgress = (share: number, points: Point[]): void => {
      this.progress.value = { share, points };
    };
    try {
      const options = { mine, evaluator: new Evaluator(signal), onProgress };
      await borrowAsync(decodeGame(code), async (game) => {
        const review = await reviewGame(game, options);
        if (mine) keepMistakes(store.practice, mistakesIn(game, review, mine));
        cacheReview(store.storage, code, mine, review);
        this.result.value = review;
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  cancel(): void {
    this.stop.abort();
    this.cancelled.value = true;
  }
}

let latest: ReviewJob | undefined;

/** One review is made at a time, so asking for another stops the one before. */
export function reviewJob(code: string, mine: Side | undefined): ReviewJob {
  if (latest?.code === code && latest.mine === mine && !latest.cancelled.peek()) return latest;
  latest?.cancel();
  latest = new ReviewJob(code, mine);
  if (!latest.result.peek()) latest.start();
  return latest;
}

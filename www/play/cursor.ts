// Looking back at a match. The game itself is unchanged.
import type { Game } from "../index.js";
import { borrow } from "../shared/games.js";
import type { Match } from "./match.js";
import { type Moment, momentOf } from "./moment.js";

export class Cursor {
  /** An earlier moment, while the player is looking back. */
  past: Moment | null = null;

  constructor(private readonly match: Match) {}

  get shown(): Moment {
    return this.past ?? this.match.now;
  }

  /** The game as far as it is shown, without a resignation or agreement. The caller frees it. */
  copy(): Game {
    return this.match.game.at(this.shown.count);
  }

  /** Points at the game as it was after `count` steps, or as near as there are. */
  moveTo(count: number): void {
    const { match } = this;
    this.past = Math.max(0, count) < match.now.count ? borrow(match.game.at(Math.max(0, count)), momentOf) : null;
  }
}

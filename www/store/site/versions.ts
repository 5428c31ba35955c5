// Two stored versions of the game under one key: whether one makes the other needless.
import type { Game } from "../../index.js";
import { isFurther, readLedger } from "../../remote/ledger.js";
import { continues } from "../../shared/games.js";
import type { Fields } from "../format.js";

type Version = { game: Game; fields: Fields };

/** An ending counts as a step, so a game that went on instead of ending is another line. */
function holds(later: Game, earlier: Game): boolean {
  const end = (game: Game): string => JSON.stringify([game.stepCount(), game.state().outcome]);
  return continues(later, earlier) && (!earlier.state().outcome || end(later) === end(earlier));
}

/** How `version` stands to `other`. One that is just as far is `"behind"`. */
export function compareVersions(version: Version, other: Version): "ahead" | "behind" | "rival" {
  const [far, otherFar] = [readLedger(version.fields.far), readLedger(other.fields.far)];
  if (far && otherFar) {
    // A take-back that both players agreed to has done away with the line before it.
    if (far.voice.who === otherFar.voice.who && far.epoch !== otherFar.epoch)
      return far.epoch > otherFar.epoch ? "ahead" : "behind";
    if (!continues(version.game, other.game) && !continues(other.game, version.game)) return "rival";
    return isFurther(far, otherFar) ? "ahead" : "behind";
  }
  if (holds(other.game, version.game)) return "behind";
  return holds(version.game, other.game) ? "ahead" : "rival";
}

import type { VNode } from "preact";
import { opensMatch } from "../../play/score.js";
import { characterName } from "../characters/words.js";
import { friendName } from "../far/friend-name.js";
import { boardWords, words } from "../language.js";
import type { CurrentGame } from "../state/current-game.js";
import { store } from "../state/site.js";
import { track } from "../state/track.js";

function scoreText({ details, far, score: [own, other] }: CurrentGame): string {
  const t = words();
  if (far && !far.state.watching) return t.far.score(own, other, friendName(far.state));
  // The computer that adapts may be another character in each game.
  const opponent = details.adaptive ? t.computer : characterName(details.level);
  return details.opponent === "human"
    ? t.scoreOfFriends(own, other, boardWords().sides[details.side])
    : t.score(own, other, opponent);
}

export function MatchScore({ game }: { game: CurrentGame }): VNode {
  track(store.storage.changes);
  const t = words();
  const { score, isPractice, details, match } = game;
  const scored = score[0] + score[1] > 0;
  const { outcome } = match.now.state;
  return (
    <>
      {scored && <p class="score">{scoreText(game)}</p>}
      {isPractice && (scored || outcome) && <p class="aside centred">{t.practice}</p>}
      {!isPractice && outcome && opensMatch(details.score) && <p class="aside centred">{t.fairMatch}</p>}
    </>
  );
}

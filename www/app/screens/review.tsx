import type { VNode } from "preact";
import { BackToGame } from "../components/back-to-game.js";
import { Page } from "../components/page.js";
import { words } from "../language.js";
import { moreWords } from "../more-words.js";
import { ReviewPage } from "../review/review-page.js";
import { viewpointOf } from "../review/viewpoint.js";
import type { ScreenProps } from "../router.js";
import { useReplay } from "../state/owned.js";

/** A game with its mistakes marked, explained and played out. */
export function Review({ argument, rest, entry }: ScreenProps): VNode {
  const t = moreWords().review;
  const table = useReplay(argument);
  if (table.match.now.count > 0)
    return <ReviewPage table={table} code={argument} entry={entry} firstViewpoint={viewpointOf(rest)} />;
  return (
    <Page title={words().titles.review}>
      <p>{t.nothing}</p>
      <div class="row">
        <BackToGame />
      </div>
    </Page>
  );
}

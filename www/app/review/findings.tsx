import type { VNode } from "preact";
import { Button } from "../components/button.js";
import { Notice } from "../components/notice.js";
import { moreWords } from "../more-words.js";
import { track } from "../state/track.js";
import { turnLabel } from "./commentary.js";
import type { ReviewJob } from "./job.js";
import { firstToShow } from "./review.js";
import type { Tour } from "./tour.js";

/** The review's mistakes, as buttons that go to them. */
export function Findings({ tour, job }: { tour: Tour; job: ReviewJob }): VNode {
  track(tour.changes);
  const t = moreWords().review;
  const review = job.result.value;
  const cancelled = !review && job.cancelled.value;
  const summary =
    review &&
    (firstToShow(review, tour.turns, job.mine) ? t.decisive : review.mistakes.length ? t.noOwnMistakes : t.noMistakes);
  return (
    <>
      <Notice kind="status">{cancelled ? t.cancelled : summary}</Notice>
      <div class="row findings">
        {tour.findings.map(({ turn, mark, mistake: { index } }) => (
          <Button
            key={index}
            action="mistake"
            kind={turn.side}
            dir="ltr"
            aria-pressed={index === tour.played}
            onClick={() => tour.goTo(index)}
          >
            {turnLabel(turn) + mark}
          </Button>
        ))}
        {cancelled && (
          <Button action="restart" onClick={() => job.start()}>
            {t.restart}
          </Button>
        )}
      </div>
    </>
  );
}

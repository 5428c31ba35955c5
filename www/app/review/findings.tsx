import type { VNode } from "preact";
import { Button } from "../components/button.js";
import { Notice } from "../components/notice.js";
import { moreWords } from "../more-words.js";
import { track } from "../state/track.js";
import { turnLabel } from "./commentary.js";
import type { ReviewJob } from "./job.js";
import { Star } from "./star.js";
import type { Tour } from "./tour.js";

/** The review's mistakes, as buttons that go to them. */
export function Findings({ tour, job }: { tour: Tour; job: ReviewJob }): VNode {
  track(tour.changes);
  const t = moreWords().review;
  const review = job.result.value;
  const cancelled = !review && job.cancelled.value;
  const costly = tour.findings.some(({ turn }) => !job.mine || turn.side === job.mine);
  const none = tour.findings.length > 0 ? t.noOwnMistakes : t.noMistakes;
  const summary = review && (review.decisive !== undefined ? t.decisive : costly ? t.costly : none);
  return (
    <>
      <Notice kind="status">{cancelled ? t.cancelled : summary}</Notice>
      <div class="row findings">
        {tour.findings.map(({ turn, mark, decisive, mistake: { index } }) => (
          <Button
            key={index}
            action="mistake"
            kind={turn.side}
            dir="ltr"
            aria-pressed={index === tour.played}
            onClick={() => tour.goTo(index)}
          >
            {decisive && <Star label={t.decided} />}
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

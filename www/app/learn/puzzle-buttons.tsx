import type { VNode } from "preact";
import type { Exercise } from "../../play/exercise.js";
import { Button } from "../components/button.js";
import { LinkButton } from "../components/link-button.js";
import { moreWords } from "../more-words.js";
import { track } from "../state/track.js";
import { ToolLabel } from "./tool-label.js";

/** `next` and `list` are addresses. Without `onHint` there is no hint to give. */
type Props = { exercise: Exercise; onHint?(): void; next: string; list: string };

export function PuzzleButtons({ exercise, onHint, next, list }: Props): VNode {
  track(exercise.changes);
  const { puzzles: t, learn } = moreWords();
  const { verdict } = exercise;
  const solved = verdict === "solved";
  return (
    <>
      {!solved && (
        <Button action="hint" disabled={verdict !== "onward" || !onHint} onClick={() => onHint?.()}>
          <ToolLabel icon="hint" text={t.hint} />
        </Button>
      )}
      <Button
        action="retry"
        kind={verdict === "wrong" || verdict === "shown" ? "primary" : ""}
        onClick={() => exercise.restart()}
      >
        <ToolLabel icon="retry" text={learn.retry} />
      </Button>
      {!solved && (
        <Button action="show" onClick={() => exercise.show()}>
          <ToolLabel icon="show" text={learn.show} />
        </Button>
      )}
      <LinkButton href={next} kind={solved ? "skip primary" : "skip"}>
        <ToolLabel icon="next" text={t.next} />
      </LinkButton>
      <LinkButton href={list}>
        <ToolLabel icon="list" text={t.all} />
      </LinkButton>
    </>
  );
}

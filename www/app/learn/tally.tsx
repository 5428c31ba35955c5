import type { VNode } from "preact";
import { moreWords } from "../more-words.js";
import { Meter } from "./meter.js";

/** How far the player is through a course or a group of puzzles. `done` has an entry for each of its tasks. */
export function Tally({ title, done }: { title: string; done: boolean[] }): VNode {
  const count = done.filter(Boolean).length;
  return (
    <>
      <p class="list-heading">
        <b>{title}</b>
        {moreWords().learn.outOf(count, done.length)}
      </p>
      <Meter done={count} all={done.length} />
    </>
  );
}

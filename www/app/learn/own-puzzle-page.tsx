import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../addresses.js";
import { boardWords } from "../language.js";
import { moreWords } from "../more-words.js";
import { store } from "../state/site.js";
import { ExercisePage } from "./exercise-page.js";
import { type OwnPuzzle, ownTask } from "./own-puzzles.js";
import { noteMistakeSeen } from "./practice.js";
import { PuzzleButtons } from "./puzzle-buttons.js";
import { addressOf, mistakes, nextPuzzle } from "./solver.js";
import { Tally } from "./tally.js";
import { useExercise } from "./use-exercise.js";
import { useHint } from "./use-hint.js";

/** A mistake from one of the player's games. It comes back until it is put right without help. */
export function OwnPuzzlePage({ puzzle }: { puzzle: OwnPuzzle }): VNode {
  const t = moreWords().puzzles;
  const helped = useRef(false);
  const exercise = useExercise(() => ownTask(puzzle, t.own), {
    solved: () => noteMistakeSeen(store.practice, puzzle.id, !helped.current),
    missed: () => {
      helped.current = true;
    },
  });
  useLayoutEffect(() => noteMistakeSeen(store.practice, puzzle.id, false), []);
  const { verdict, note, table } = exercise;
  const [hinted, askForHint] = useHint(table, () => {
    helped.current = true;
    return exercise.nextStep;
  });

  const goal = `${t.youAre[puzzle.side]} ${t.own.goal(puzzle.played)}`;
  const pays = table.playable && table.match.now.state.phase === "pay";
  const message = {
    onward: `${goal}\n${hinted?.message ?? (pays ? boardWords().payTwo : "")}`.trim(),
    showing: goal,
    wrong: `${note.text} ${t.again}`,
    solved: `${t.solved} ${note.text}${puzzle.solved ? "" : `\n${t.own.comesBack}`}`,
    shown: t.shown,
  }[verdict];
  return (
    <ExercisePage
      exercise={exercise}
      title={t.own.title}
      done={puzzle.solved}
      overlay={{ ...hinted, message }}
      standing={<Tally title={t.own.list} done={mistakes.value.map(({ solved }) => solved)} />}
    >
      <PuzzleButtons
        exercise={exercise}
        onHint={exercise.nextStep && askForHint}
        next={addressOf(nextPuzzle(undefined, puzzle))}
        list={address.puzzles()}
      />
    </ExercisePage>
  );
}

import type { Step } from "kharbga";
import type { Overlay } from "kharbga/element";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Moment } from "../../play/moment.js";
import { housesOf } from "../../shared/games.js";
import { address } from "../addresses.js";
import { Button } from "../components/button.js";
import { LinkButton } from "../components/link-button.js";
import { boardWords } from "../language.js";
import { moreWords } from "../more-words.js";
import { progress } from "../state/site.js";
import { today } from "../state/today.js";
import { ExercisePage } from "./exercise-page.js";
import { judgeOf } from "./judge.js";
import { dailyPuzzle, goalText, type Puzzle, progressName, puzzleAfter, puzzleTask, type Theme } from "./puzzles.js";
import { useExercise } from "./use-exercise.js";

/** A hint holds only for the moment at which it was asked for. */
type Hint = { moment: Moment; step?: Step; again: boolean };

/** First the dog or the house, and if asked again the step. */
function hintOverlay({ step, again }: Hint): Overlay {
  const t = moreWords().puzzles;
  if (!step) return { message: t.noHint };
  if (step.kind === "pay") return { message: t.hintPay, houses: step.houses };
  return {
    message: step.kind === "place" ? t.hintHouse : step.kind === "sacrifice" && again ? t.hintSacrifice : t.hintDog,
    houses: housesOf(step).slice(0, 1),
    steps: again ? [step.notation] : [],
  };
}

export function PuzzlePage({ puzzle, theme }: { puzzle: Puzzle; theme?: Theme }): VNode {
  const t = moreWords().puzzles;
  const judge = useMemo(() => judgeOf(puzzle), []);
  const exercise = useExercise(() => puzzleTask(puzzle, judge, t), "puzzles", progressName(puzzle));
  const { verdict, note, table } = exercise;
  const { match } = table;
  const goal = useMemo(() => goalText(puzzle, match.now.state.turn, t), []);
  const [hint, setHint] = useState<Hint | undefined>(undefined);
  const hinted = hint?.moment === match.now && hintOverlay(hint);
  const askForHint = (): void => {
    if (table.playable) setHint({ moment: match.now, step: judge.hint(match.game), again: Boolean(hinted) });
  };

  const pays = table.playable && match.now.state.phase === "pay";
  const onward = `${goal}\n${hinted ? hinted.message : pays ? boardWords().payTwo : note.text}`.trim();
  const message = { onward, showing: goal, wrong: note.text, solved: note.text, shown: `${t.shown}\n${goal}` }[verdict];
  const name = puzzle === dailyPuzzle(today.value) ? t.daily : t.numbered(puzzle.number);
  const solved = verdict === "solved";
  return (
    <ExercisePage
      exercise={exercise}
      title={`${name} · ${t.grades[puzzle.grade]}`}
      done={progress.value.puzzles.includes(progressName(puzzle))}
      overlay={{ ...hinted, message }}
    >
      {!solved && (
        <Button action="hint" disabled={verdict !== "onward"} onClick={askForHint}>
          {t.hint}
        </Button>
      )}
      <Button
        action="retry"
        kind={verdict === "wrong" || verdict === "shown" ? "primary" : ""}
        onClick={() => exercise.restart()}
      >
        {moreWords().learn.retry}
      </Button>
      {!solved && (
        <Button action="show" onClick={() => exercise.show()}>
          {moreWords().learn.show}
        </Button>
      )}
      <LinkButton
        href={address.puzzles(theme, puzzleAfter(puzzle, theme).number)}
        kind={solved ? "skip primary" : "skip"}
      >
        {t.next}
      </LinkButton>
      <LinkButton href={address.puzzles(theme)}>{t.all}</LinkButton>
    </ExercisePage>
  );
}

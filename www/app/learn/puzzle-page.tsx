import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { markDone } from "../../store/site/progress.js";
import { address } from "../addresses.js";
import { boardWords } from "../language.js";
import { moreWords } from "../more-words.js";
import { progress, store } from "../state/site.js";
import { today } from "../state/today.js";
import { streakText } from "./daily.js";
import { ExercisePage } from "./exercise-page.js";
import { judgeOf } from "./judge.js";
import { noteTry } from "./practice.js";
import { PuzzleButtons } from "./puzzle-buttons.js";
import {
  dailyPuzzle,
  goalText,
  PUZZLES,
  type Puzzle,
  progressName,
  puzzleAfter,
  puzzleTask,
  type Theme,
} from "./puzzles.js";
import { addressOf, isSolved, nextPuzzle } from "./solver.js";
import { dayName, streakOf } from "./streak.js";
import { Tally } from "./tally.js";
import { useExercise } from "./use-exercise.js";
import { useHint } from "./use-hint.js";
import { Week } from "./week.js";

function markSolved(puzzle: Puzzle, points: number): void {
  noteTry(store.practice, progressName(puzzle), points);
  markDone(store.progress, "puzzles", progressName(puzzle));
  if (puzzle === dailyPuzzle(today.value)) markDone(store.progress, "days", dayName(today.value));
}

export function PuzzlePage({ puzzle, theme }: { puzzle: Puzzle; theme?: Theme }): VNode {
  const t = moreWords().puzzles;
  const judge = useMemo(() => judgeOf(puzzle), []);
  const points = useRef(1);
  const exercise = useExercise(() => puzzleTask(puzzle, judge, t), {
    solved: () => markSolved(puzzle, points.current),
    // A slip at a puzzle that was solved before says nothing of the player's strength.
    missed: () => isSolved(puzzle) || noteTry(store.practice, progressName(puzzle), 0),
  });
  const { verdict, note, table } = exercise;
  const { match } = table;
  const goal = useMemo(() => goalText(puzzle, match.now.state.turn, t), []);
  const [hinted, askForHint] = useHint(table, () => {
    points.current = 0.5;
    return judge.hint(match.game);
  });

  const isDaily = puzzle === dailyPuzzle(today.value);
  const pays = table.playable && match.now.state.phase === "pay";
  const onward = `${goal}\n${hinted ? hinted.message : pays ? boardWords().payTwo : note.text}`.trim();
  const solved = isDaily ? `${note.text}\n${streakText(progress.value, today.value, t.streak)}` : note.text;
  const message = { onward, showing: goal, wrong: note.text, solved, shown: `${t.shown}\n${goal}` }[verdict];
  const next = theme ? puzzleAfter(puzzle, theme, isSolved) : nextPuzzle(undefined, puzzle);
  // By grade unless a theme was chosen, since naming the theme would give the answer away.
  const alike = PUZZLES.filter(({ themes, grade }) => (theme ? themes.includes(theme) : grade === puzzle.grade));
  return (
    <ExercisePage
      exercise={exercise}
      title={`${isDaily ? t.daily : t.numbered(puzzle.number)} · ${t.grades[puzzle.grade]}`}
      done={isDaily ? streakOf(progress.value, today.value).solvedToday : isSolved(puzzle)}
      overlay={{ ...hinted, message }}
      standing={
        isDaily ? (
          <Week />
        ) : (
          <Tally title={theme ? t.themes[theme] : t.grades[puzzle.grade]} done={alike.map(isSolved)} />
        )
      }
    >
      <PuzzleButtons
        exercise={exercise}
        onHint={askForHint}
        next={addressOf(next, theme)}
        list={address.puzzles(theme)}
      />
    </ExercisePage>
  );
}

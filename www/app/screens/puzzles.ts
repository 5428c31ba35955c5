import type { Step } from "kharbga";
import type { Overlay } from "kharbga/element";
import { field, make, select } from "../../shared/dom.js";
import { housesOf } from "../../shared/games.js";
import { boardWords, words } from "../language.js";
import { judgeOf } from "../learn/judge.js";
import {
  dailyPuzzle,
  GRADES,
  type Grade,
  goalText,
  PUZZLES,
  type Puzzle,
  progressName,
  puzzleAfter,
  puzzleTask,
  SETS,
  THEMES,
  type Theme,
} from "../learn/puzzles.js";
import { exercisePage, tile } from "../parts/exercise-page.js";
import { keepPlace } from "../place.js";
import { store } from "../store.js";
import { button, linkButton, page, paragraph, remember, row, type Screen } from "../ui.js";

/** The theme is part of the address, so that Back, a reload and the next puzzle keep it. */
function addressOf(theme: Theme | undefined, puzzle?: Puzzle): string {
  const argument = [puzzle?.number, theme].filter(Boolean).join("-");
  return argument ? `#/puzzles/${argument}` : "#/puzzles";
}

function list(chosen: Theme | undefined, signal: AbortSignal): HTMLElement {
  const t = words().puzzles;
  const { sizes } = words().ruleSets;
  const names = { large: sizes[7].name, small: sizes[5].name, placement: t.placement };
  const solved = store.progress.get().puzzles;
  const isSolved = (puzzle: Puzzle): boolean => solved.includes(progressName(puzzle));
  const groups = make("div", { class: "stack" });
  const fill = (theme: Theme | undefined): void => {
    const section = (set: Puzzle["set"], grade: Grade): HTMLElement[] => {
      const tiles = PUZZLES.filter(
        (puzzle) => puzzle.set === set && puzzle.grade === grade && (!theme || puzzle.themes.includes(theme)),
      ).map((puzzle) => tile(addressOf(theme, puzzle), String(puzzle.number), isSolved(puzzle)));
      const title = `${t.grades[grade]} · ${names[set]}`;
      return tiles.length ? [make("h2", {}, title), make("div", { class: "tiles small" }, ...tiles)] : [];
    };
    groups.replaceChildren(...GRADES.flatMap((grade) => SETS.flatMap((set) => section(set, grade))));
  };
  let place = new AbortController();
  const choose = (value: Theme | "all"): void => {
    const theme = value === "all" ? undefined : value;
    remember(history.state, addressOf(theme));
    fill(theme);
    place.abort();
    place = new AbortController();
    keepPlace(() => 0, place.signal);
  };
  signal.addEventListener("abort", () => place.abort());
  choose(chosen ?? "all");
  const daily = dailyPuzzle();
  return page(
    t.title,
    row(tile(addressOf(undefined, daily), t.daily, isSolved(daily), "primary")),
    paragraph(t.count(PUZZLES.filter(isSolved).length, PUZZLES.length)),
    field(
      t.theme,
      select<Theme | "all">("theme", ["all", ...THEMES], (theme) => t.themes[theme], chosen ?? "all", choose),
    ),
    groups,
  );
}

/** First the dog or the house, and if asked again the step. */
function hintOf(step: Step | undefined, again: boolean): Overlay {
  const t = words().puzzles;
  if (!step) return { message: t.noHint };
  if (step.kind === "pay") return { message: t.hintPay, houses: step.houses };
  return {
    message: step.kind === "place" ? t.hintHouse : step.kind === "sacrifice" && again ? t.hintSacrifice : t.hintDog,
    houses: housesOf(step).slice(0, 1),
    steps: again ? [step.notation] : [],
  };
}

function solve(puzzle: Puzzle, theme: Theme | undefined, signal: AbortSignal): HTMLElement {
  const t = words().puzzles;
  const judge = judgeOf(puzzle);
  const next = linkButton(addressOf(theme, puzzleAfter(puzzle, theme)), t.next, "skip");
  const retry = button("retry", words().learn.retry, () => exercise.restart());
  const show = button("show", words().learn.show, () => exercise.show());
  const hint = button("hint", t.hint, () => {
    const { match, playable } = exercise.table;
    if (!playable) return;
    const overlay = hintOf(judge.hint(match.game), hinted);
    board.overlay = { ...overlay, message: `${goal}\n${overlay.message}` };
    hinted = true;
  });
  let hinted = false;

  const title = `${puzzle === dailyPuzzle() ? t.daily : t.numbered(puzzle.number)} · ${t.grades[puzzle.grade]}`;
  const { screen, board, exercise, follow } = exercisePage(
    { title, task: puzzleTask(puzzle, judge, t), done: ["puzzles", progressName(puzzle)], signal },
    row(hint, retry, show, next, linkButton(addressOf(theme), t.all)),
  );
  const goal = goalText(puzzle, exercise.table.match.now.state.turn, t);
  follow(() => {
    const { verdict, note, table } = exercise;
    const pays = table.playable && table.match.now.state.phase === "pay";
    const onward = `${goal}\n${pays ? boardWords().payTwo : note.text}`.trim();
    board.overlay = {
      message: { onward, showing: goal, wrong: note.text, solved: note.text, shown: `${t.shown}\n${goal}` }[verdict],
    };
    hinted = false;
    hint.hidden = verdict === "solved";
    hint.disabled = verdict !== "onward";
    show.hidden = verdict === "solved";
    next.classList.toggle("primary", verdict === "solved");
    retry.classList.toggle("primary", verdict === "wrong" || verdict === "shown");
  });
  return screen;
}

export const puzzlesScreen: Screen = ({ argument, signal }) => {
  const [, number, name] = /^(\d*)-?(.*)$/.exec(argument) ?? [];
  const theme = THEMES.find((theme) => theme === name);
  const puzzle = PUZZLES[Number(number) - 1];
  return puzzle ? solve(puzzle, theme, signal) : list(theme, signal);
};

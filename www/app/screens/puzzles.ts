import { field, make, select } from "../../shared/dom.js";
import { housesOf } from "../../shared/games.js";
import { boardWords, words } from "../language.js";
import { exercisePage, type Told, tile } from "../parts/exercise-page.js";
import mined from "../puzzles.json";
import minedSmall from "../puzzles-5x5.json";
import { store } from "../store.js";
import { button, linkButton, page, paragraph, row, type Screen } from "../ui.js";

const GRADES = ["easy", "medium", "hard"] as const;
const THEMES = ["long-chain", "quiet-trap", "sacrifice", "blockade", "shutting-in"] as const;
const DAY_MS = 86_400_000;
/** A prime above the number of puzzles, so that days run through all of them and jump between grades. */
const DAILY_STRIDE = 1009;

export type Grade = (typeof GRADES)[number];
export type Theme = (typeof THEMES)[number];

/** `gain` is in dogs; 0 means that the solution wins the game. */
type Puzzle = { position: string; solution: string[]; grade: Grade; themes: Theme[]; gain: number };

const puzzles = [...mined, ...minedSmall] as Puzzle[];
const sizeOf = (index: number): 7 | 5 => (index < mined.length ? 7 : 5);

/** The same for everyone on the same calendar day. */
function dailyIndex(): number {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return (day * DAILY_STRIDE) % puzzles.length;
}

function list(): HTMLElement {
  const t = words().puzzles;
  const solved = store.progress.get().puzzles;
  const groups = make("div", { class: "stack" });
  const fill = (theme: Theme | "all"): void => {
    const section = (size: 7 | 5, grade: Grade): HTMLElement[] => {
      const tiles = puzzles.flatMap((puzzle, index) => {
        const listed =
          sizeOf(index) === size && puzzle.grade === grade && (theme === "all" || puzzle.themes.includes(theme));
        return listed ? [tile(`#/puzzles/${index + 1}`, String(index + 1), solved.includes(puzzle.position))] : [];
      });
      const title = `${t.grades[grade]} · ${words().ruleSets.sizes[size].name}`;
      return tiles.length ? [make("h2", {}, title), make("div", { class: "tiles small" }, ...tiles)] : [];
    };
    groups.replaceChildren(...GRADES.flatMap((grade) => [...section(7, grade), ...section(5, grade)]));
  };
  fill("all");
  const count = puzzles.filter((puzzle) => solved.includes(puzzle.position)).length;
  const filter = select<Theme | "all">("theme", ["all", ...THEMES], (theme) => t.themes[theme], "all", fill);
  return page(
    t.title,
    row(linkButton(`#/puzzles/${dailyIndex() + 1}`, t.daily, "primary")),
    paragraph(t.count(count, puzzles.length)),
    field(t.theme, filter),
    groups,
  );
}

function solve(puzzle: Puzzle, index: number, signal: AbortSignal): HTMLElement {
  const t = words().puzzles;
  const next = linkButton(`#/puzzles/${((index + 1) % puzzles.length) + 1}`, t.next);
  const retry = button("retry", words().learn.retry, () => exercise.restart());
  const show = button("show", words().learn.show, () => exercise.show());
  let hinted = false;

  const tell = (verdict: Told): void => {
    const { state, count } = exercise.table.match.now;
    const side = boardWords().sides[state.turn];
    const onward = count > 0 ? t.goOn : puzzle.gain ? t.winDogs(side, puzzle.gain) : t.winGame(side);
    const themes = puzzle.themes.map((theme) => t.themes[theme]).join(" · ");
    board.overlay = { message: { onward, wrong: t.wrong, solved: `${t.solved} ${themes}`, shown: t.shown }[verdict] };
    hinted = false;
    hint.hidden = verdict !== "onward";
    next.classList.toggle("primary", verdict === "solved");
    retry.classList.toggle("primary", verdict === "wrong");
  };
  // First the dog, and if asked again the step.
  const hint = button("hint", t.hint, () => {
    const step = exercise.nextStep;
    if (!step) return;
    board.overlay = {
      message: step.kind === "sacrifice" && hinted ? t.hintSacrifice : t.hintDog,
      houses: housesOf(step).slice(0, 1),
      steps: hinted ? [step.notation] : [],
    };
    hinted = true;
  });
  const title = `${index === dailyIndex() ? t.daily : t.numbered(index + 1)} · ${t.grades[puzzle.grade]}`;
  const { screen, board, exercise } = exercisePage(
    { title, task: puzzle, done: ["puzzles", puzzle.position], signal, tell },
    row(hint, retry, show),
    row(next, linkButton("#/puzzles", t.all)),
  );
  tell("onward");
  return screen;
}

export const puzzlesScreen: Screen = ({ argument, signal }) => {
  const index = Number(argument) - 1;
  const puzzle = puzzles[index];
  return puzzle ? solve(puzzle, index, signal) : list();
};

// What lessons and puzzles share: the board with its title, and the tiles that lead to it.
import type { KharbgaGame } from "kharbga/element";
import { Exercise, type Task } from "../../play/exercise.js";
import { icon, make } from "../../shared/dom.js";
import { markDone, type Progress } from "../../store/site/progress.js";
import { words } from "../language.js";
import { store } from "../store.js";
import { ICONS, linkButton } from "../ui.js";
import { boardFor, boardPage } from "./boards.js";

type Options = {
  title: string;
  task: Task;
  /** What solving it is remembered as. */
  done: [kind: keyof Progress, name: string];
  signal: AbortSignal;
};

export type ExercisePage = {
  screen: HTMLElement;
  board: KharbgaGame;
  /** Stands where the players do in a game, and begins with the title. */
  heading: HTMLElement;
  exercise: Exercise;
  /** Calls `draw` now, and after each step and each verdict. */
  follow(draw: () => void): void;
};

const tick = (): Node[] => [icon(ICONS.done), make("span", { class: "spoken" }, words().learn.done)];

export function exercisePage({ title, task, done, signal }: Options, ...beside: HTMLElement[]): ExercisePage {
  const exercise = new Exercise(task, undefined, signal);
  const { match } = exercise.table;
  const board = boardFor(exercise.table, signal);
  const screen = boardPage(title, board, ...beside);
  const name = screen.querySelector("h1") as HTMLElement;
  const heading = make("div", { slot: "players", class: "heading" }, name);
  screen.classList.add("exercise");
  name.classList.remove("spoken");
  board.prepend(heading);
  // Among the controls, since the pane under them is cut to the height of the board.
  board.querySelector(".beside")?.setAttribute("slot", "controls");

  const [kind, key] = done;
  const showTick = (): void => name.replaceChildren(title, ...(store.progress.get()[kind].includes(key) ? tick() : []));
  const follow = (draw: () => void): void => {
    exercise.changes.on(draw);
    match.changes.on(draw);
    draw();
  };
  showTick();
  // At once, since the player may leave before the last step has been seen.
  exercise.solved.on(() => {
    markDone(store.progress, kind, key);
    showTick();
  });
  follow(() => {
    screen.dataset.verdict = exercise.verdict;
  });
  signal.addEventListener("abort", () => match.park());
  return { screen, board, heading, exercise, follow };
}

/** A link to a lesson or a puzzle, ticked if it is done. */
export function tile(href: string, text: string, done: boolean, kind = ""): HTMLElement {
  const link = linkButton(href, text, done ? "done" : kind);
  if (done) link.append(...tick());
  return link;
}

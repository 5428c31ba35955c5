// What lessons and puzzles share: the board with its title, and the tiles that lead to it.
import type { KharbgaGame } from "kharbga/element";
import { Exercise } from "../../play/exercise.js";
import { icon, make } from "../../shared/dom.js";
import type { Progress } from "../../store/site/progress.js";
import { markDone } from "../../store/site/progress.js";
import { words } from "../language.js";
import { booked, type Task } from "../learn/task.js";
import { store } from "../store.js";
import { ICONS, linkButton } from "../ui.js";
import { boardFor, boardPage } from "./boards.js";

export type Told = Exclude<Exercise["verdict"], "showing">;

type Options = {
  title: string;
  task: Task;
  /** What solving it is remembered as. */
  done: [kind: keyof Progress, name: string];
  signal: AbortSignal;
  /** Called whenever the board comes to rest with the solver to act, or with a verdict. */
  tell(verdict: Told): void;
};

export function exercisePage(
  { title, task, done, signal, tell }: Options,
  ...beside: HTMLElement[]
): { screen: HTMLElement; board: KharbgaGame; exercise: Exercise } {
  const exercise = new Exercise(booked(task));
  const { table } = exercise;
  const board = boardFor(table, signal);
  const screen = boardPage(title, board, ...beside);
  screen.classList.add("exercise");
  screen.querySelector("h1")?.classList.remove("spoken");
  // At once, since the player may leave before the last step has been seen.
  exercise.solved.on(() => markDone(store.progress, ...done));
  exercise.changes.on(() => {
    const { verdict } = exercise;
    if (verdict === "showing") return;
    screen.dataset.verdict = verdict;
    tell(verdict);
  });
  signal.addEventListener("abort", () => table.match.park());
  return { screen, board, exercise };
}

/** A link in a list of lessons or puzzles, ticked if it is done. */
export function tile(href: string, text: string, done: boolean): HTMLElement {
  const link = linkButton(href, text, done ? "done" : "");
  if (done) link.append(icon(ICONS.done), make("span", { class: "spoken" }, words().learn.done));
  return link;
}

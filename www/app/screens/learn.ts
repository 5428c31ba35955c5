import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { COURSES, LESSON_NAMES, LESSONS, type LessonName } from "../learn/lessons.js";
import type { Task } from "../learn/task.js";
import { exercisePage, type Told, tile } from "../parts/exercise-page.js";
import { store } from "../store.js";
import { button, linkButton, page, paragraph, row, type Screen } from "../ui.js";

function titleOf(name: LessonName): string {
  return words().learn.numbered(LESSON_NAMES.indexOf(name) + 1, words().lessons[name].title);
}

function list(): HTMLElement {
  const t = words();
  const done = store.progress.get().lessons;
  const tiles = (names: LessonName[]): HTMLElement =>
    make(
      "div",
      { class: "tiles list" },
      ...names.map((name) => tile(`#/learn/${name}`, titleOf(name), done.includes(name))),
    );
  return page(
    t.learn.title,
    paragraph(t.learn.help),
    tiles(COURSES.basics),
    make("h2", {}, t.learn.regional),
    tiles(COURSES.regional),
    row(linkButton("#/rules", t.rules.title), linkButton("#/", t.backToGame)),
  );
}

function lesson(name: LessonName, signal: AbortSignal): HTMLElement {
  const t = words().learn;
  const text = words().lessons[name];
  const task: Task = LESSONS[name];
  const course = COURSES.basics.includes(name) ? COURSES.basics : COURSES.regional;
  const following = course[course.indexOf(name) + 1];
  const next = linkButton(following ? `#/learn/${following}` : "#/new", following ? t.next : t.playNow, "primary");

  const retry = button("retry", t.retry, () => exercise.restart());
  const show = button("show", t.show, () => exercise.show());
  const tell = (verdict: Told): void => {
    const messages = { onward: text.task, wrong: text.wrong, solved: text.solved, shown: `${text.solved} ${t.nowYou}` };
    board.overlay = { message: messages[verdict], houses: verdict === "onward" ? task.houses : [] };
    next.hidden = verdict !== "solved";
    show.hidden = verdict === "solved";
    retry.classList.toggle("primary", verdict === "wrong" || verdict === "shown");
  };
  const { screen, board, exercise } = exercisePage(
    { title: titleOf(name), task, done: ["lessons", name], signal, tell },
    row(next, retry, show, linkButton("#/learn", t.all)),
  );
  tell("onward");
  board.before(paragraph(text.intro));
  return screen;
}

export const learn: Screen = ({ argument, signal }) => {
  const name = LESSON_NAMES.find((name) => name === argument);
  return name ? lesson(name, signal) : list();
};

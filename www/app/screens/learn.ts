import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { COURSES, LESSON_NAMES, LESSONS, type LessonName, lessonTask } from "../learn/lessons.js";
import { teachingWords } from "../learn/words.js";
import { exercisePage, tile } from "../parts/exercise-page.js";
import { store } from "../store.js";
import { button, linkButton, page, paragraph, row, type Screen } from "../ui.js";

function titleOf(name: LessonName): string {
  return words().learn.numbered(LESSON_NAMES.indexOf(name) + 1, teachingWords().lessons[name].title);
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
    make("h2", {}, t.learn.placement),
    tiles(COURSES.placement),
    make("h2", {}, t.learn.regional),
    tiles(COURSES.regional),
    row(linkButton("#/rules", t.rules.title), linkButton("#/", t.backToGame)),
  );
}

function lesson(name: LessonName, signal: AbortSignal): HTMLElement {
  const t = words().learn;
  const text = teachingWords().lessons[name];
  const course = Object.values(COURSES).find((names) => names.includes(name)) ?? [];
  const following = course[course.indexOf(name) + 1];
  const next = linkButton(following ? `#/learn/${following}` : "#/new", following ? t.next : t.playNow, "primary");
  const retry = button("retry", t.retry, () => exercise.restart());
  const show = button("show", t.show, () => exercise.show());
  const { screen, board, heading, exercise, follow } = exercisePage(
    { title: titleOf(name), task: lessonTask(LESSONS[name]), done: ["lessons", name], signal },
    row(next, retry, show, linkButton("#/learn", t.all)),
  );
  heading.append(paragraph(text.intro));
  follow(() => {
    const { verdict, over, table } = exercise;
    const { task, wrong, solved } = text;
    const message = { onward: task, showing: task, wrong, solved, shown: `${solved} ${t.nowYou}` }[verdict];
    // The marks stand until a dog has moved.
    const marked = !over && table.match.game.history().every((step) => step.kind === "place");
    board.overlay = { message, houses: marked ? LESSONS[name].houses : [] };
    next.hidden = verdict !== "solved";
    show.hidden = verdict === "solved";
    retry.classList.toggle("primary", verdict === "wrong" || verdict === "shown");
  });
  return screen;
}

export const learn: Screen = ({ argument, signal }) => {
  const name = LESSON_NAMES.find((name) => name === argument);
  return name ? lesson(name, signal) : list();
};

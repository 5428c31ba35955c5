import { icon, make } from "../../shared/dom.js";
import { words } from "../language.js";
import { Exercise, type Task } from "../learn/exercise.js";
import { LESSON_NAMES, LESSONS, type LessonName } from "../learn/lessons.js";
import { markDone, progress } from "../store/progress.js";
import { button, exercisePage, ICONS, linkButton, page, paragraph, row, type Screen } from "../ui.js";

/** A link in a list of lessons or puzzles, ticked if it is done. */
export function tile(href: string, text: string, done: boolean): HTMLElement {
  const link = linkButton(href, text, done ? "done" : "");
  if (done) link.append(icon(ICONS.done), make("span", { class: "spoken" }, words().learn.done));
  return link;
}

function list(): HTMLElement {
  const t = words();
  const done = progress().lessons;
  const tiles = LESSON_NAMES.map((name, index) =>
    tile(`#/learn/${name}`, t.learn.numbered(index + 1, t.lessons[name].title), done.includes(name)),
  );
  return page(
    t.learn.title,
    paragraph(t.learn.help),
    make("div", { class: "tiles list" }, ...tiles),
    row(linkButton("#/rules", t.rules.title), linkButton("#/", t.backToGame)),
  );
}

function lesson(name: LessonName): HTMLElement {
  const t = words().learn;
  const text = words().lessons[name];
  const task: Task = LESSONS[name];
  const index = LESSON_NAMES.indexOf(name);
  const following = LESSON_NAMES[index + 1];
  const next = linkButton(following ? `#/learn/${following}` : "#/new", following ? t.next : t.playNow, "primary");

  const exercise = new Exercise(task, (verdict) => {
    const message = { onward: text.task, wrong: text.wrong, solved: text.solved, shown: `${text.solved} ${t.nowYou}` }[
      verdict
    ];
    exercise.board.overlay = { message, houses: verdict === "onward" ? task.houses : [] };
    screen.dataset.verdict = verdict;
    next.hidden = verdict !== "solved";
    show.hidden = verdict === "solved";
    retry.classList.toggle("primary", verdict === "wrong" || verdict === "shown");
    if (verdict === "solved") markDone("lessons", name);
  });
  const retry = button("retry", t.retry, () => exercise.restart());
  const show = button("show", t.show, () => exercise.show());
  exercise.board.overlay = { message: text.task };
  next.hidden = true;
  const screen = exercisePage(
    t.numbered(index + 1, text.title),
    exercise.board,
    row(next, retry, show, linkButton("#/learn", t.all)),
  );
  exercise.board.before(paragraph(text.intro));
  return screen;
}

export const learn: Screen = ({ argument }) => {
  const name = LESSON_NAMES.find((name) => name === argument);
  return name ? lesson(name) : list();
};

import type { VNode } from "preact";
import { markDone } from "../../store/site/progress.js";
import { address } from "../addresses.js";
import { Button } from "../components/button.js";
import { LinkButton } from "../components/link-button.js";
import { moreWords } from "../more-words.js";
import { progress, store } from "../state/site.js";
import { ExercisePage } from "./exercise-page.js";
import { wrongAnswer } from "./lesson-answer.js";
import { COURSE_NAMES, COURSES, LESSONS, type LessonName, lessonTask } from "./lessons.js";
import { Tally } from "./tally.js";
import { ToolLabel } from "./tool-label.js";
import { useExercise } from "./use-exercise.js";
import { lessonTitle, teachingWords } from "./words.js";

export function LessonPage({ name }: { name: LessonName }): VNode {
  const t = moreWords().learn;
  const exercise = useExercise(() => lessonTask(LESSONS[name]), {
    solved: () => markDone(store.progress, "lessons", name),
  });
  const { verdict, over, table } = exercise;
  const said = teachingWords().lessons[name];
  const { intro, task, solved } = said;
  const wrong = wrongAnswer(LESSONS[name], said, table.match.game);
  const courseName = COURSE_NAMES.find((course) => COURSES[course].includes(name)) ?? "basics";
  const course = COURSES[courseName];
  const isDone = (lesson: LessonName): boolean => progress.value.lessons.includes(lesson);
  const following = course[course.indexOf(name) + 1];
  const message = { onward: task, showing: task, wrong, solved, shown: `${solved} ${t.nowYou}` }[verdict];
  // The marks stand until a dog has moved.
  const marked = !over && table.match.game.history().every((step) => step.kind === "place");
  return (
    <ExercisePage
      exercise={exercise}
      title={lessonTitle(name)}
      intro={intro}
      done={isDone(name)}
      standing={<Tally title={t[courseName]} done={course.map(isDone)} />}
      overlay={{ message, houses: marked ? LESSONS[name].houses : [] }}
    >
      {verdict === "solved" && (
        <LinkButton href={following ? address.learn(following) : address.newGame} kind="primary">
          <ToolLabel icon="next" text={following ? t.next : t.playNow} />
        </LinkButton>
      )}
      <Button
        action="retry"
        kind={verdict === "wrong" || verdict === "shown" ? "primary" : ""}
        onClick={() => exercise.restart()}
      >
        <ToolLabel icon="retry" text={t.retry} />
      </Button>
      {verdict !== "solved" && (
        <Button action="show" onClick={() => exercise.show()}>
          <ToolLabel icon="show" text={t.show} />
        </Button>
      )}
      <LinkButton href={address.learn()}>
        <ToolLabel icon="list" text={t.all} />
      </LinkButton>
    </ExercisePage>
  );
}

import type { VNode } from "preact";
import { LessonList } from "../learn/lesson-list.js";
import { LessonPage } from "../learn/lesson-page.js";
import { LESSON_NAMES } from "../learn/lessons.js";
import type { ScreenProps } from "../router.js";

/** The lesson that the address names, or else the list of them. */
export function Learn({ argument }: ScreenProps): VNode {
  const lesson = LESSON_NAMES.find((name) => name === argument);
  return lesson ? <LessonPage name={lesson} /> : <LessonList />;
}

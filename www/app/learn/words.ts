// The text of the lessons and the rule book. It is long, so it loads with their screens and not with the language.
import { language } from "../language.js";
import { moreWords } from "../more-words.js";
import * as ar from "../strings/ar/learn.js";
import * as en from "../strings/en/learn.js";
import * as fr from "../strings/fr/learn.js";
import { LESSON_NAMES, type LessonName } from "./lessons.js";

export function lessonTitle(name: LessonName): string {
  return moreWords().learn.numbered(LESSON_NAMES.indexOf(name) + 1, teachingWords().lessons[name].title);
}

export function teachingWords(): typeof en {
  return { ar, fr, en }[language()];
}

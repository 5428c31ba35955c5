import type { VNode } from "preact";
import { address } from "../addresses.js";
import { BackToGame } from "../components/back-to-game.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { words } from "../language.js";
import { LessonPage } from "../learn/lesson-page.js";
import { COURSES, LESSON_NAMES, type LessonName } from "../learn/lessons.js";
import { Tile } from "../learn/tile.js";
import { lessonTitle } from "../learn/words.js";
import { moreWords } from "../more-words.js";
import type { ScreenProps } from "../router.js";
import { progress } from "../state/site.js";

/** The lesson that the address names, or else the list of them. */
export function Learn({ argument }: ScreenProps): VNode {
  const t = words();
  const lesson = LESSON_NAMES.find((name) => name === argument);
  if (lesson) return <LessonPage name={lesson} />;
  const tiles = (names: LessonName[]): VNode => (
    <div class="tiles list">
      {names.map((name) => (
        <Tile
          key={name}
          href={address.learn(name)}
          text={lessonTitle(name)}
          done={progress.value.lessons.includes(name)}
        />
      ))}
    </div>
  );
  return (
    <Page title={t.titles.learn}>
      <p>{moreWords().learn.help}</p>
      {tiles(COURSES.basics)}
      <h2>{moreWords().learn.placement}</h2>
      {tiles(COURSES.placement)}
      <h2>{moreWords().learn.regional}</h2>
      {tiles(COURSES.regional)}
      <div class="row">
        <LinkButton href={address.rules}>{t.rules.title}</LinkButton>
        <BackToGame />
      </div>
    </Page>
  );
}

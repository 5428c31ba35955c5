import type { VNode } from "preact";
import { address } from "../addresses.js";
import { Page } from "../components/page.js";
import { useRememberedScroll } from "../history.js";
import { words } from "../language.js";
import { moreWords } from "../more-words.js";
import { DailyFeature } from "./daily-feature.js";
import { NextFeature } from "./next-feature.js";
import { PUZZLES, THEMES } from "./puzzles.js";
import { isSolved, mistakes } from "./solver.js";
import { ThemeTile } from "./theme-tile.js";

/** Where Puzzles opens: the next one, today's, and the progress in each theme. */
export function PuzzleHome(): VNode {
  useRememberedScroll();
  const t = moreWords().puzzles;
  const puzzles = PUZZLES.map((puzzle) => ({ ...puzzle, solved: isSolved(puzzle) }));
  const own = mistakes.value;
  return (
    <Page title={words().titles.puzzles} broad>
      <div class="features">
        <NextFeature />
        <DailyFeature />
      </div>
      <div class="list-heading">
        <h2>{t.byTheme}</h2>
        <p>{t.count(puzzles.filter(({ solved }) => solved).length, puzzles.length)}</p>
      </div>
      <div class="tiles list">
        {own.length > 0 && <ThemeTile href={address.puzzles("mine")} title={t.own.list} puzzles={own} />}
        {THEMES.map((theme) => (
          <ThemeTile
            key={theme}
            href={address.puzzles(theme)}
            title={t.themes[theme]}
            puzzles={puzzles.filter(({ themes }) => themes.includes(theme))}
          />
        ))}
      </div>
      {own.length === 0 && <p class="aside">{t.own.none}</p>}
    </Page>
  );
}

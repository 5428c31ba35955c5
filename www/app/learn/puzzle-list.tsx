import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { address } from "../addresses.js";
import { Page } from "../components/page.js";
import { Select } from "../components/select.js";
import { remember, useRememberedScroll } from "../history.js";
import { words } from "../language.js";
import { moreWords } from "../more-words.js";
import { progress } from "../state/site.js";
import { today } from "../state/today.js";
import { dailyPuzzle, GRADES, PUZZLES, type Puzzle, progressName, SETS, THEMES, type Theme } from "./puzzles.js";
import { Tile } from "./tile.js";

export function PuzzleList({ firstTheme }: { firstTheme?: Theme }): VNode {
  useRememberedScroll();
  const t = moreWords().puzzles;
  const { sizes } = words().ruleSets;
  const [theme, setTheme] = useState(firstTheme);
  const choose = (value: Theme | "all"): void => {
    const chosen = value === "all" ? undefined : value;
    setTheme(chosen);
    remember({}, address.puzzles(chosen));
  };
  const isSolved = (puzzle: Puzzle): boolean => progress.value.puzzles.includes(progressName(puzzle));
  const setNames = { large: sizes[7].name, small: sizes[5].name, placement: t.placement };
  const listed = PUZZLES.filter(({ themes }) => !theme || themes.includes(theme));
  const groups = GRADES.flatMap((grade) =>
    SETS.map((set) => ({
      title: `${t.grades[grade]} · ${setNames[set]}`,
      puzzles: listed.filter((puzzle) => puzzle.set === set && puzzle.grade === grade),
    })),
  );
  const daily = dailyPuzzle(today.value);
  return (
    <Page title={words().titles.puzzles}>
      <div class="row">
        <Tile href={address.puzzles(undefined, daily.number)} text={t.daily} done={isSolved(daily)} kind="primary" />
      </div>
      <p>{t.count(PUZZLES.filter(isSolved).length, PUZZLES.length)}</p>
      <Select<Theme | "all">
        name="theme"
        label={t.theme}
        values={["all", ...THEMES]}
        text={(theme) => t.themes[theme]}
        value={theme ?? "all"}
        onChange={choose}
      />
      {groups
        .filter(({ puzzles }) => puzzles.length > 0)
        .map(({ title, puzzles }) => (
          <Fragment key={title}>
            <h2>{title}</h2>
            <div class="tiles small">
              {puzzles.map((puzzle) => (
                <Tile
                  key={puzzle.number}
                  href={address.puzzles(theme, puzzle.number)}
                  text={String(puzzle.number)}
                  done={isSolved(puzzle)}
                />
              ))}
            </div>
          </Fragment>
        ))}
    </Page>
  );
}

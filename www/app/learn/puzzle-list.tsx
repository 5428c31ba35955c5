import { Fragment, type VNode } from "preact";
import { address } from "../addresses.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { useRememberedScroll } from "../history.js";
import { moreWords } from "../more-words.js";
import { BoardTile } from "./board-tile.js";
import { NextFeature } from "./next-feature.js";
import { GRADES, PUZZLES, type Theme } from "./puzzles.js";
import { addressOf, isSolved } from "./solver.js";

/** The puzzles of one theme, by grade. */
export function PuzzleList({ theme }: { theme: Theme }): VNode {
  useRememberedScroll();
  const { puzzles: t, learn } = moreWords();
  const groups = GRADES.map((grade) => ({
    grade: t.grades[grade],
    puzzles: PUZZLES.filter((puzzle) => puzzle.grade === grade && puzzle.themes.includes(theme)),
  }));
  return (
    <Page title={t.themes[theme]} broad>
      <p>{t.about[theme]}</p>
      <NextFeature theme={theme} />
      {groups
        .filter(({ puzzles }) => puzzles.length > 0)
        .map(({ grade, puzzles }) => (
          <Fragment key={grade}>
            <div class="list-heading">
              <h2>{grade}</h2>
              <p>{learn.outOf(puzzles.filter(isSolved).length, puzzles.length)}</p>
            </div>
            <div class="board-tiles">
              {puzzles.map((puzzle) => (
                <BoardTile
                  key={puzzle.number}
                  href={addressOf(puzzle, theme)}
                  position={puzzle.position}
                  name={`${t.numbered(puzzle.number)} · ${grade}`}
                  done={isSolved(puzzle)}
                />
              ))}
            </div>
          </Fragment>
        ))}
      <div class="row">
        <LinkButton href={address.puzzles()}>{t.allThemes}</LinkButton>
      </div>
    </Page>
  );
}

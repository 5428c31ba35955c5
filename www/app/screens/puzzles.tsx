import type { VNode } from "preact";
import { language } from "../language.js";
import { OwnPuzzleList } from "../learn/own-puzzle-list.js";
import { OwnPuzzlePage } from "../learn/own-puzzle-page.js";
import { PuzzleHome } from "../learn/puzzle-home.js";
import { PuzzleList } from "../learn/puzzle-list.js";
import { PuzzlePage } from "../learn/puzzle-page.js";
import { dailyPuzzle, PUZZLES, THEMES } from "../learn/puzzles.js";
import { mistakes } from "../learn/solver.js";
import type { ScreenProps } from "../router.js";
import { today } from "../state/today.js";

/** The puzzle that the address names, or else a list. A puzzle's answers are written as it is played, so it begins again in another language. */
export function Puzzles({ argument, rest }: ScreenProps): VNode {
  if (argument === "mine") {
    const own = mistakes.value.find(({ id }) => id === rest[0]);
    return own ? <OwnPuzzlePage key={language()} puzzle={own} /> : <OwnPuzzleList />;
  }
  const [, number, name] = /^(\d*)-?(.*)$/.exec(argument) ?? [];
  const theme = THEMES.find((theme) => theme === name);
  const puzzle = argument === "daily" ? dailyPuzzle(today.value) : PUZZLES[Number(number) - 1];
  if (puzzle) return <PuzzlePage key={language() + puzzle.number} puzzle={puzzle} theme={theme} />;
  return theme ? <PuzzleList theme={theme} /> : <PuzzleHome />;
}

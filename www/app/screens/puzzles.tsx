import type { VNode } from "preact";
import { language } from "../language.js";
import { PuzzleList } from "../learn/puzzle-list.js";
import { PuzzlePage } from "../learn/puzzle-page.js";
import { PUZZLES, THEMES } from "../learn/puzzles.js";
import type { ScreenProps } from "../router.js";

/** The puzzle that the address names, or else the list of them. */
export function Puzzles({ argument }: ScreenProps): VNode {
  const [, number, name] = /^(\d*)-?(.*)$/.exec(argument) ?? [];
  const theme = THEMES.find((theme) => theme === name);
  const puzzle = PUZZLES[Number(number) - 1];
  // A puzzle's answers are written as it is played, so it begins again in another language.
  return puzzle ? <PuzzlePage key={language()} puzzle={puzzle} theme={theme} /> : <PuzzleList firstTheme={theme} />;
}

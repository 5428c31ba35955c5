import type { VNode } from "preact";
import { moreWords } from "../more-words.js";
import { Feature } from "./feature.js";
import type { Theme } from "./puzzles.js";
import { addressOf, nextPuzzle } from "./solver.js";

export function NextFeature({ theme }: { theme?: Theme }): VNode {
  const t = moreWords().puzzles;
  const puzzle = nextPuzzle(theme);
  return (
    <Feature href={addressOf(puzzle, theme)} position={puzzle.position} title={t.nextTitle} kind="next">
      <span>{"id" in puzzle ? t.own.invitation : t.chosen(t.grades[puzzle.grade])}</span>
      <span class="feature-action">{t.solve}</span>
    </Feature>
  );
}

import type { VNode } from "preact";
import { address } from "../addresses.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { useRememberedScroll } from "../history.js";
import { moreWords } from "../more-words.js";
import { BoardTile } from "./board-tile.js";
import { addressOf, mistakes } from "./solver.js";

export function OwnPuzzleList(): VNode {
  useRememberedScroll();
  const t = moreWords().puzzles;
  return (
    <Page title={t.own.list} broad>
      <p>{mistakes.value.length > 0 ? t.own.about : t.own.none}</p>
      <div class="board-tiles">
        {mistakes.value.map((puzzle) => (
          <BoardTile
            key={puzzle.id}
            href={addressOf(puzzle)}
            position={puzzle.position}
            name={t.own.goal(puzzle.played)}
            done={puzzle.solved}
          />
        ))}
      </div>
      <div class="row">
        <LinkButton href={address.puzzles()}>{t.allThemes}</LinkButton>
      </div>
    </Page>
  );
}

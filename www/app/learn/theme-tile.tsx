import type { VNode } from "preact";
import { moreWords } from "../more-words.js";
import { Meter } from "./meter.js";
import { Tile } from "./tile.js";

type Props = { href: string; title: string; puzzles: { position: string; solved: boolean }[] };

/** A group of puzzles, with how many are solved. Its board is the first that is not. */
export function ThemeTile({ href, title, puzzles }: Props): VNode {
  const [done, all] = [puzzles.filter(({ solved }) => solved).length, puzzles.length];
  const shown = puzzles.find(({ solved }) => !solved) ?? puzzles[0];
  return (
    <Tile href={href} position={shown?.position ?? ""} title={title} done={done === all}>
      <Meter done={done} all={all} />
      <small>{moreWords().learn.outOf(done, all)}</small>
    </Tile>
  );
}

import type { Side } from "kharbga";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Table } from "../../play/table.js";
import { address } from "../addresses.js";
import { LinkButton } from "../components/link-button.js";
import { mistakesIn } from "../learn/own-puzzles.js";
import { mistakes } from "../learn/solver.js";
import { moreWords } from "../more-words.js";
import type { Review } from "./review.js";

type Props = { table: Table; review?: Review; mine?: Side };

/** Says how many of this game's mistakes are among the player's puzzles, and leads to them. */
export function KeptMistakes({ table, review, mine }: Props): VNode | null {
  const found = useMemo(() => (review && mine ? mistakesIn(table.match.game, review, mine) : {}), [review, mine]);
  const kept = mistakes.value.filter(({ id }) => id in found).length;
  return kept > 0 ? <LinkButton href={address.puzzles("mine")}>{moreWords().review.kept(kept)}</LinkButton> : null;
}

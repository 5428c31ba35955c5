// The last few reviews, kept in the tab's own storage, so that Back and a reload find them made.
import type { Side } from "kharbga";
import { type Format, parse, serialise } from "../../store/format.js";
import type { Shelf } from "../../store/shelf.js";
import { PREFIX } from "../../store/site/keys.js";
import type { Review } from "./review.js";

const KEY = `${PREFIX}reviews`;
const MOST = 12;

type Kept = [name: string, review: Review][];

const KEPT: Format<Kept> = { migrations: [], read: ({ reviews }) => [...new Map(reviews as Kept)] };

const keptOn = (shelf: Shelf): Kept => parse(shelf.tabText(KEY), KEPT).value ?? [];
/** A code ends in a check of all the rest. */
const nameOf = (code: string, mine?: Side): string => `${code.length} ${code.slice(-24)} ${mine ?? "neither"}`;

export function keptReview(shelf: Shelf, code: string, mine?: Side): Review | undefined {
  return new Map(keptOn(shelf)).get(nameOf(code, mine));
}

export function keepReview(shelf: Shelf, code: string, mine: Side | undefined, review: Review): void {
  const name = nameOf(code, mine);
  const reviews = [...keptOn(shelf).filter(([other]) => other !== name), [name, review]].slice(-MOST);
  shelf.putInTab(KEY, serialise({ reviews }, KEPT));
}

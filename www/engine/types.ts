/** The Attacker (red) plays first, the Defender (blue) second. */
export type Side = "attacker" | "defender";

/** A square: files `a` to `g` from left to right, ranks `1` to `7` from bottom to top. 5×5 ends at `e5`. */
export type House = `${"a" | "b" | "c" | "d" | "e" | "f" | "g"}${1 | 2 | 3 | 4 | 5 | 6 | 7}`;

/** The board, the rule set, and the house rule for a game that goes nowhere. Any mix is playable. */
export type Rules = {
  /** Gives the six options from `firstToPlace` to `shutIn` their defaults. Default `"kharbga"`. */
  variant?: "kharbga" | "tunisian" | "seega";
  /** Houses along an edge. Default 7, or that of the position. */
  size?: 5 | 7;
  /** Who places the first two dogs. The battle is always the Attacker's to open. */
  firstToPlace?: Side;
  /** Where each side's very first dog may go. */
  firstDog?: "anywhere" | "beside-centre";
  /** A dog on the centre is never captured. */
  safeCentre?: boolean;
  /** Whether a dog that has captured must, may or may not capture again. */
  chains?: "forced" | "optional" | "none";
  /** Whether the Defender may ask for two. */
  sacrifice?: boolean;
  /** A side that is shut in: the Defender waits and the Attacker loses; either loses; or either waits. */
  shutIn?: "blockade" | "loses" | "reopens";
  /** Quiet battle turns that end the game: 30 to 1,000, or 0 for no limit. Default 60, or 30 on 5×5. */
  stallLimit: number;
  /** `"count"`, the default, gives a stalled game to the side with more dogs. */
  stallResult: "count" | "draw";
};

/** Every option, filled in. */
export type FullRules = Required<Rules>;

/** The smallest thing a player does. */
export type Step = {
  side: Side;
  /** `c4`, `d3-d4`, `d3xd4`, `*f7`, `*a2,b1` or `stop`. */
  notation: string;
  /** Empty unless a move captures. */
  captures: House[];
} & (
  | { kind: "place" | "sacrifice"; house: House }
  | { kind: "move"; from: House; to: House }
  | { kind: "pay"; houses: [House, House] }
  | { kind: "stop" /** The chain's dog. */; house: House }
);

/** A turn of a game's history: the steps `history().slice(start, end)`. */
export type Turn = {
  side: Side;
  /** The number that the record shows; a Defender's turn shares that of the turn before. */
  number: number;
  /** As in a record: `c4,e4` or `d3xd4xd3`. */
  notation: string;
  start: number;
  end: number;
  mark: TurnMark | null;
  /** How many lines could be played in its place. */
  sideLines: number;
};

/** Good, a mistake, brilliant, a blunder, interesting, dubious. */
export type TurnMark = "!" | "?" | "!!" | "??" | "!?" | "?!";

/** An arrow, or with no `to` a ring, in green, red, blue or yellow. */
export type Shape = { colour: "G" | "R" | "B" | "Y"; from: House; to: House | null };

/** A comment, with its `[%csl …]` and `[%cal …]` taken apart from its words. */
export type Note = { text: string; shapes: Shape[] };

/** How a game ended. `winner` is null in a draw. */
export type Outcome = {
  winner: Side | null;
  reason: "captured" | "blocked" | "resigned" | "unopened" | "stalled" | "agreed" | "counted";
};

/** A snapshot of a game. Houses are listed in alphabetical order. */
export type State = {
  /** Who acts next. */
  turn: Side;
  /** `"open"` is the Attacker's first turn of the battle, with `shutIn: "blockade"`; in `"pay"` the Attacker owes two dogs. */
  phase: "place" | "open" | "move" | "pay";
  dogs: Record<Side, House[]>;
  toPlace: Record<Side, number>;
  /** The dog that has captured and can capture again. */
  chain: House | null;
  /** The side to act has begun its turn: it has placed one dog of two, or is in a chain. */
  midTurn: boolean;
  /** The side to act takes turn after turn, because the other is shut in. */
  blockade: boolean;
  /** Battle turns since a dog last left the board. */
  quiet: number;
  /** Defender dogs that could be given up. Like the next two lists, it is empty during placement. */
  sheltered: House[];
  /** Attacker dogs that could be paid. */
  spare: House[];
  /** Dogs of either side that one enemy step could capture. */
  threatened: House[];
  rules: FullRules;
  outcome: Outcome | null;
};

/** Who is shut in, and by what. */
export type Enclosure = {
  /** The dogs that are shut in. For an Attacker with no opening, only those beside the centre, if any. */
  dogs: House[];
  /** The enemy dogs next to them; or the four round the centre, if the Attacker has none there. */
  walls: House[];
  /** The empty houses that they touch, and may not enter because that would shut the Defender in. */
  forbidden: House[];
};

/** How the side that is placing could end up with no first step in the battle, which loses at once. */
export type OpeningWarning = {
  /** The Attacker: no dog beside the centre, or only openings that shut the Defender in. The Defender: shut in. */
  danger: "no-entry" | "shuts-in" | "shut-in";
  /** Where the next dog keeps an opening, or else has the best chances. Empty if it is lost, or no house helps. */
  safe: House[];
  risky: House[];
  /** It is proved, and not estimated, that the opponent can take the opening away after each risky house. */
  certain: boolean;
};

/** With none of these a search plays at level 3; with only a budget, at full strength. The first limit reached ends it. */
export type SearchOptions = {
  /** Any number from 1 to 8, fractions included. */
  level?: number;
  /** Above 0, up to 600,000. */
  timeMs?: number;
  /** 1 to 1,000,000,000. */
  nodes?: number;
  /** Any safe integer. With `level` or `nodes`, it gives the same answer on every machine within one release. */
  seed?: number;
  /** How many `alternatives` to find within the budget: 1 to 8. Default 1. */
  lines?: number;
};

/** A turn, and what a search expects of it. */
export type SearchLine = {
  /** The rest of the current turn. */
  steps: string[];
  /** The best play found, both sides, beginning with `steps`. */
  line: string[];
  /** The lead that the position is worth, in hundredths of a dog for the side to act. Beyond ±29,000 it is a forced result. */
  score: number;
};

export type SearchResult = SearchLine & {
  /** Best first, beginning with this result's own. There may be fewer than `lines` asks for. */
  alternatives: SearchLine[];
  /** Turns searched in full. */
  depth: number;
  nodes: number;
};

export type ThinkOptions = SearchOptions & {
  /** Cancels the search; the promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as the search deepens. */
  onProgress?: (best: SearchResult) => void;
  /** The address of `kharbga-worker.js`, for a page whose policy forbids workers made from a blob. */
  workerSrc?: string;
};

/** What lies behind the refusal of a record: it was cut short, or has a title above its tags. */
export type ErrorDetail = "cut-short" | "title";

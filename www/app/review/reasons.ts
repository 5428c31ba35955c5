// Why a turn was a mistake: what happens in the line after it and not after the better turn, and the reverse.
import type { Side } from "kharbga";
import { otherSide } from "../../shared/games.js";
import type { BattleTurn, LineSummary } from "./lines.js";

/** What the turn played leads to. */
export type Harm =
  | "no-opening"
  | "shut-in"
  | "wiped-out"
  | "unopened"
  | "stalled"
  | "capture"
  | "later-capture"
  | "asked-for-two"
  | "fortress-allowed"
  | "fortress-lost"
  | "blockade"
  | "dogs-lost";
/** What the better turn leads to. */
export type Miss =
  "no-opening" | "win" | "capture" | "later-capture" | "asks-for-two" | "fortress" | "breach" | "dogs-won";

export type Reason<Kind = Harm | Miss> = {
  kind: Kind;
  /** Which of its line's battle turns shows it; -1 if the line has none. */
  turn: number;
  /** The dogs that one turn takes, or that are lost or won on balance; and the same figure for the other line. */
  count: number;
  instead: number;
  /** Other ways to finish the placement give another figure, or another reason. */
  varies?: boolean;
};

/** `played` and `better` are the steps of two lines, which begin with the turn played and with the better one. */
export type Explanation = { played: string[]; better: string[]; harm?: Reason<Harm>; miss?: Reason<Miss> };

/** A reason must hold for this share of the pairs of lines. */
const MOSTLY = 2 / 3;
/** From this many dogs between the two lines, a fortress is beside the point. */
const ROUT = 3;

const last = ({ turns }: LineSummary): BattleTurn | undefined => turns[turns.length - 1];
/** The dogs that the line wins for the player, on balance. */
const gainOf = (summary: LineSummary): number => (last(summary)?.lead ?? summary.lead) - summary.lead;
const hasFortress = (summary: LineSummary): boolean => Boolean(last(summary)?.sheltered.length);
const sacrificeIn = ({ turns }: LineSummary): BattleTurn | undefined =>
  turns.find(({ steps }) => steps[0]?.kind === "sacrifice");
/** The turn from which `holds` is true to the end of the line. */
const onset = ({ turns }: LineSummary, holds: (turn: BattleTurn) => boolean): BattleTurn | undefined =>
  turns.find((_, index) => turns.slice(index).every(holds));
const lastLoss = (summary: LineSummary): BattleTurn | undefined =>
  onset(summary, ({ lead }) => lead === last(summary)?.lead);

function reason<Kind>(
  kind: Kind,
  summary: LineSummary,
  turn: BattleTurn | undefined,
  count = 0,
  instead = 0,
): Reason<Kind> {
  return { kind, turn: turn ? summary.turns.indexOf(turn) : -1, count, instead: Math.max(0, instead) };
}

/** A line that goes on is worth more than a draw, since it may yet be won. */
function worthOf({ outcome, side }: LineSummary): number {
  return !outcome ? 0 : !outcome.winner ? -1 : outcome.winner === side ? 1 : -2;
}

/** A side's first turn of the line's battle, unless the other side has two before it. */
function firstTurnOf({ turns }: LineSummary, side: Side): BattleTurn | undefined {
  return turns
    .filter(({ steps }) => steps[0]?.kind !== "pay")
    .slice(0, 2)
    .find((turn) => turn.side === side);
}

/** Turns of `side` that take more in `summary` than in `rival`, by enough to account for much of the `swing`. */
function captures(
  side: Side,
  summary: LineSummary,
  rival: LineSummary,
  swing: number,
): Reason<"capture" | "later-capture">[] {
  const largest = ({ turns }: LineSummary): BattleTurn | undefined =>
    turns.filter((turn) => turn.side === side).sort((first, second) => second.taken - first.taken)[0];
  const [prompt, later] = [firstTurnOf(summary, side), largest(summary)];
  const [promptInstead, laterInstead] = [firstTurnOf(rival, side)?.taken ?? 0, largest(rival)?.taken ?? 0];
  const enough = Math.min(2, Math.ceil(swing / 2));
  const found: Reason<"capture" | "later-capture">[] = [];
  if (prompt && prompt.taken - promptInstead >= (prompt.taken > 1 && !summary.placing ? 1 : enough))
    found.push(reason("capture", summary, prompt, prompt.taken, promptInstead));
  const profits = Math.sign(gainOf(summary)) === (side === summary.side ? 1 : -1);
  if (later && later !== prompt && profits && later.taken > 1 && later.taken - laterInstead >= enough)
    found.push(reason("later-capture", summary, later, later.taken, laterInstead));
  return found;
}

function badEnding({ outcome, turns }: LineSummary): Harm {
  if (outcome?.reason === "blocked") return turns.length ? "shut-in" : "no-opening";
  return outcome?.reason === "captured" ? "wiped-out" : outcome?.reason === "unopened" ? "unopened" : "stalled";
}

/** Every harm that the two lines bear out, the most important first. */
export function harmsOf(played: LineSummary, better: LineSummary): Reason<Harm>[] {
  const { side } = played;
  const swing = gainOf(better) - gainOf(played);
  const found: Reason<Harm>[] = [];
  const add = (kind: Harm, turn: BattleTurn | undefined, count?: number, instead?: number): void =>
    void found.push(reason(kind, played, turn, count, instead));
  const wait = ({ turns }: LineSummary): BattleTurn | undefined => turns.find(({ waiting }) => waiting === side);

  if (worthOf(played) < Math.min(0, worthOf(better))) add(badEnding(played), last(played));
  if (swing < 0 || worthOf(played) > 0) return found;
  if (swing > 0) found.push(...captures(otherSide(side), played, better, swing));
  if (side === "attacker") {
    if (sacrificeIn(played) && !sacrificeIn(better)) add("asked-for-two", sacrificeIn(played));
    if (swing < ROUT && !played.sheltered.length && hasFortress(played) && !hasFortress(better))
      add(
        "fortress-allowed",
        onset(played, ({ sheltered }) => sheltered.length > 0),
      );
  } else if (played.sheltered.length && !hasFortress(played) && hasFortress(better))
    add(
      "fortress-lost",
      onset(played, ({ sheltered }) => sheltered.length === 0),
    );
  if (wait(played) && !wait(better)) add("blockade", wait(played));
  if (swing > 0 && gainOf(played) < 0) add("dogs-lost", lastLoss(played), -gainOf(played), -gainOf(better));
  return found;
}

/** Everything that the two lines show to have been missed, the most important first. */
export function missesOf(played: LineSummary, better: LineSummary): Reason<Miss>[] {
  const { side } = played;
  const swing = gainOf(better) - gainOf(played);
  const found: Reason<Miss>[] = [];
  const add = (kind: Miss, turn: BattleTurn | undefined, count?: number, instead?: number): void =>
    void found.push(reason(kind, better, turn, count, instead));

  if (worthOf(better) > 0 && worthOf(played) <= 0) add(better.turns.length ? "win" : "no-opening", last(better));
  if (swing < 0 || worthOf(better) < 0) return found;
  if (swing > 0) found.push(...captures(side, better, played, swing));
  if (side === "defender") {
    const putOff = sacrificeIn(better)?.start === 0 && sacrificeIn(played)?.start !== 0;
    if (putOff || (sacrificeIn(better) && !sacrificeIn(played))) add("asks-for-two", sacrificeIn(better));
    if (swing < ROUT && !better.sheltered.length && hasFortress(better) && !hasFortress(played))
      add(
        "fortress",
        onset(better, ({ sheltered }) => sheltered.length > 0),
      );
  } else if (better.sheltered.length && !hasFortress(better) && hasFortress(played))
    add(
      "breach",
      onset(better, ({ sheltered }) => sheltered.length === 0),
    );
  if (swing > 0 && gainOf(better) > 0) add("dogs-won", lastLoss(better), gainOf(better), gainOf(played));
  return found;
}

/** The reasons of each pair that most pairs share. What happens in only a few lines is not the turn's doing. */
function shared<Kind>(byPair: Reason<Kind>[][]): Reason<Kind>[][] {
  const like = ({ kind }: Reason<Kind>): Reason<Kind>[] => byPair.flat().filter((other) => other.kind === kind);
  const varies = (found: Reason<Kind>): boolean =>
    like(found).filter(({ count }) => count === found.count).length < byPair.length;
  return byPair.map((reasons) =>
    reasons
      .filter((found) => like(found).length >= MOSTLY * byPair.length)
      .map((found) => ({ ...found, varies: varies(found) })),
  );
}

/** A line without the turns at its end in which nothing happens. */
function trimmed(summary: LineSummary, shown: Reason | undefined): string[] {
  const { turns, steps, outcome } = summary;
  const ends = [turns[1] ?? last(summary), lastLoss(summary), turns[shown?.turn ?? -1]].map((turn) => turn?.end ?? 0);
  const end = Math.max(...ends);
  const payment = turns.find(({ start, steps }) => start === end && steps[0]?.kind === "pay");
  return outcome ? steps : steps.slice(0, payment?.end ?? end);
}

/** Chooses a typical pair of the lines, among those with the most to tell, and says what it shows. */
export function explain(playedLines: LineSummary[], betterLines: LineSummary[]): Explanation {
  const pairs = playedLines.flatMap((played) => betterLines.map((better) => ({ played, better })));
  const harms = shared(pairs.map(({ played, better }) => harmsOf(played, better)));
  const misses = shared(pairs.map(({ played, better }) => missesOf(played, better)));
  const told = pairs.map(({ played, better }, index) => {
    const swing = gainOf(better) - gainOf(played);
    const [harm = [], miss = []] = [harms[index], misses[index]];
    return {
      played,
      better,
      swing,
      harm: harm[0],
      miss: miss[0],
      weight: harm.length + miss.length + Number(swing > 0) / 2,
    };
  });
  const most = Math.max(...told.map(({ weight }) => weight));
  const fullest = told.filter(({ weight }) => weight === most).sort((first, second) => first.swing - second.swing);
  const { played, better, harm, miss } = fullest[(fullest.length - 1) >> 1] as (typeof told)[number];
  return { played: trimmed(played, harm), better: trimmed(better, miss), harm, miss };
}

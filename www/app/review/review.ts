// Goes through a game with the engine: who stood better at each turn, which turns decided it, and why.
import type { Game, Side, Turn } from "kharbga";
import { borrow } from "../../shared/games.js";
import { decisiveOf, type Fall, wasLetPass } from "./decisive.js";
import { borrowAsync, chancesOf, type Evaluation, Evaluator } from "./evaluator.js";
import { fresh, type LineSummary, playOut, summarise } from "./lines.js";
import { type Explanation, explain } from "./reasons.js";
import { type Point, pointsOf, type Survey, surveyGame } from "./survey.js";

export const SECOND_LOOK_NODES = 100_000;
/** How many turns get a second look, and how many are then shown: of the player's own, and of the opponent's. */
const SUSPECTS = { own: 7, other: 2 };
const SHOWN = { own: 4, other: 1 };
/** A loss of winning chances smaller than this is within the engine's own error. */
export const MISTAKE = 0.1;
/** A placement is finished in several ways, quickly; a battle is played on in one, with more care. */
const LINES = { placement: { seeds: [1, 2, 3, 4], nodes: 4_000 }, battle: { seeds: [1], nodes: 30_000 } };

export type Mistake = Explanation & {
  /** Its place in `Game.turns()`. */
  index: number;
  /** The player's chances after the better turn, and after the one played. */
  from: number;
  to: number;
  /** The player later had most of those chances back. */
  letPass?: boolean;
};

/** Plain data, in no language. The mistakes are in the order of the game, and `decisive` is the index of one. */
export type Review = { points: Point[]; mistakes: Mistake[]; decisive?: number; unfinished?: boolean };

export type ReviewOptions = {
  /** The side of the person who is to learn from it. */
  mine?: Side;
  evaluator?: Evaluator;
  onProgress?(share: number, points: Point[]): void;
};

type Slip = Fall & { turn: Turn };
/** Each opening is a turn and the best reply to it. */
type Confirmed = Slip & { openings: [played: string[][], better: string[][]] };

/**
 * The chances lost. A side that is behind has few to lose, yet can still throw dogs away, so its loss is also read
 * from a curve a third as steep, and counts half.
 */
export function lossOf({ from, to }: { from: number; to: number }): number {
  const gentle = (chances: number): number => 1 / (1 + Math.cbrt((1 - chances) / chances));
  return Math.max(from - to, from < 0.5 ? (gentle(from) - gentle(to)) / 2 : 0);
}

/**
 * The mistake to show first: the one that decided the game, or else the player's worst that was not let pass. Only a
 * game that is still open, and has no other, shows one that was.
 */
export function firstToShow(
  { mistakes, decisive, unfinished }: Review,
  turns: Turn[],
  mine?: Side,
): Mistake | undefined {
  if (decisive !== undefined) return mistakes.find(({ index }) => index === decisive);
  const own = mistakes.filter(({ index }) => !mine || turns[index]?.side === mine);
  own.sort((first, second) => lossOf(second) - lossOf(first));
  return own.find(({ letPass }) => !letPass) ?? (unfinished ? own[0] : undefined);
}

function slipsIn(survey: Survey, turns: Turn[]): Slip[] {
  return pointsOf(survey).flatMap(([index, before]) => {
    const [turn, after] = [turns[index], survey.get(index + 1)];
    if (!turn || after === undefined) return [];
    return [{ index, turn, side: turn.side, from: chancesOf(turn.side, before), to: chancesOf(turn.side, after) }];
  });
}

/** A drop may only be the engine seeing further a turn later, so both turns are judged from the same distance. */
async function secondLook(
  before: Game,
  played: string[],
  slip: Slip,
  evaluator: Evaluator,
): Promise<Confirmed | undefined> {
  const after = (steps: string[]): Game => {
    const board = before.clone();
    for (const step of steps) board.play(step);
    return board;
  };
  const look = (steps: string[]): Promise<Evaluation> =>
    borrowAsync(after(steps), (board) => evaluator.evaluate(board, SECOND_LOOK_NODES));
  const positionAfter = (steps: string[]): string => borrow(after(steps), (board) => board.position());
  const { best } = await look([]);
  if (positionAfter(best) === positionAfter(played)) return;
  const [good, bad] = [await look(best), await look(played)];
  const { side } = slip;
  return {
    ...slip,
    from: chancesOf(side, good.chances),
    to: chancesOf(side, bad.chances),
    openings: [
      [played, bad.best],
      [best, good.best],
    ],
  };
}

async function explained(
  before: Game,
  { index, from, to, openings }: Confirmed,
  evaluator: Evaluator,
): Promise<Mistake> {
  const { seeds, nodes } = LINES[before.state().phase === "place" ? "placement" : "battle"];
  const summariesOf = async (opening: string[][]): Promise<LineSummary[]> => {
    const summaries: LineSummary[] = [];
    for (const seed of seeds)
      summaries.push(
        summarise(before, await playOut(before, opening, (board) => evaluator.evaluate(board, nodes, seed))),
      );
    return summaries;
  };
  return { index, from, to, ...explain(await summariesOf(openings[0]), await summariesOf(openings[1])) };
}

/** `game` must stay as it is until this has settled. */
export async function reviewGame(game: Game, options: ReviewOptions = {}): Promise<Review> {
  const { mine, evaluator = new Evaluator(), onProgress } = options;
  const { outcome, midTurn } = game.state();
  const [turns, history] = [game.turns(), game.history()];
  const survey = await surveyGame(game, turns, evaluator, (share, soFar) => onProgress?.(0.4 * share, pointsOf(soFar)));

  // The winner's slips did not decide the game, so unless they are the player's own only large ones count.
  const weigh = (slip: Slip): number =>
    lossOf(slip) / (slip.turn.side === outcome?.winner && slip.turn.side !== mine ? 2 : 1);
  const worst = <T extends Slip>(slips: T[], least: number, most: typeof SHOWN): T[] => {
    // The one that decided the game is kept, however many larger ones were let pass.
    const decisive = decisiveOf(slips, pointsOf(survey), outcome?.winner);
    const ranked = slips
      .filter((slip) => weigh(slip) >= least)
      .sort((a, b) => Number(b === decisive) - Number(a === decisive) || weigh(b) - weigh(a));
    if (!mine) return ranked.slice(0, most.own + most.other);
    const of = (own: boolean): T[] => ranked.filter(({ turn }) => (turn.side === mine) === own);
    return [...of(true).slice(0, most.own), ...of(false).slice(0, most.other)];
  };
  /** Does `work` from the position before each slip, as the part of the progress that begins at `share`. */
  const each = async <S extends Slip, T>(slips: S[], share: number, work: (before: Game, slip: S) => Promise<T>) => {
    const results: T[] = [];
    for (const slip of slips) {
      results.push(await borrowAsync(borrow(game.at(slip.turn.start), fresh), (before) => work(before, slip)));
      onProgress?.(share + (0.3 * results.length) / slips.length, pointsOf(survey));
    }
    return results;
  };

  const suspects = worst(slipsIn(survey, midTurn ? turns.slice(0, -1) : turns), MISTAKE / 2, SUSPECTS);
  const looked = await each(suspects, 0.4, (before, slip) => {
    const played = history.slice(slip.turn.start, slip.turn.end).map(({ notation }) => notation);
    return secondLook(before, played, slip, evaluator);
  });
  const confirmed = worst(
    looked.flatMap((slip) => slip ?? []),
    MISTAKE,
    SHOWN,
  ).sort((first, second) => first.index - second.index);
  const mistakes = await each(confirmed, 0.7, (before, slip) => explained(before, slip, evaluator));

  // The graph takes the deeper figures, so that it agrees with the words.
  for (const { index, turn, from, to } of confirmed) {
    for (const [after, own] of [from, to].entries()) survey.set(index + after, chancesOf(turn.side, own));
  }
  const points = pointsOf(survey);
  return {
    points,
    mistakes: mistakes.map((mistake, at) => ({ ...mistake, letPass: wasLetPass(confirmed[at] as Slip, points) })),
    decisive: decisiveOf(confirmed, points, outcome?.winner)?.index,
    unfinished: !outcome,
  };
}

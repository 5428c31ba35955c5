// Goes through a game with the engine: who stood better at each turn, and which turns decided it.
import { Game, type Turn } from "kharbga";
import { attackerChances, finalChances } from "./chances.js";

/** The first pass shares this among the turns; the second takes about a third as long again. */
const FIRST_PASS_MS = 11_000;
const [SHORTEST_MS, LONGEST_MS] = [10, 300];
const SUSPECTS = 8;
const SECOND_LOOK_MS = 240;
const MOST_MISTAKES = 4;
/** A loss of winning chances smaller than this is within the engine's own error. */
const MISTAKE = 0.1;

export type Mistake = {
  /** Its place in `Game.turns()`. */
  index: number;
  better: string[];
  /** The player's chances after the better turn, and after the one played. */
  from: number;
  to: number;
};

export type Review = {
  /** The Attacker's, before the first turn and after each. */
  chances: number[];
  mistakes: Mistake[];
};

type Verdict = { chances: number; best: string[] };

export async function reviewGame(
  game: Game,
  signal: AbortSignal,
  onProgress: (share: number, chances: number[]) => void,
): Promise<Review> {
  const { rules, outcome } = game.state();
  const turns = game.turns();
  const positions = positionsBetween(game, turns);

  /** Searches the position that `steps` lead to. */
  const judge = async (position: string, steps: string[], timeMs: number): Promise<Verdict & { position: string }> => {
    const board = new Game({ position, rules });
    try {
      for (const step of steps) board.play(step);
      const final = finalChances(board);
      if (final !== undefined) return { chances: final, best: [], position: board.position() };
      const result = await board.think({ timeMs, seed: 1, signal });
      return { chances: attackerChances(board, result), best: result.steps, position: board.position() };
    } finally {
      board.free();
    }
  };

  const timeMs = Math.max(SHORTEST_MS, Math.min(LONGEST_MS, FIRST_PASS_MS / positions.length));
  const verdicts: Verdict[] = [];
  const chances = (): number[] => verdicts.map((verdict) => verdict.chances);
  for (const position of positions) {
    verdicts.push(await judge(position, [], timeMs));
    onProgress((0.75 * verdicts.length) / positions.length, chances());
  }

  const own = (turn: Turn, attackers: number): number => (turn.side === "attacker" ? attackers : 1 - attackers);
  // The winner's slips did not decide the game, so only large ones count.
  const weigh = (turn: Turn, loss: number): number => (turn.side === outcome?.winner ? loss / 2 : loss);
  const suspects = turns
    .map((turn, index) => {
      const [before, after] = verdicts.slice(index, index + 2) as [Verdict, Verdict];
      return {
        turn,
        index,
        better: before.best,
        loss: weigh(turn, own(turn, before.chances) - own(turn, after.chances)),
      };
    })
    .filter(({ loss }) => loss >= MISTAKE / 2)
    .sort((first, second) => second.loss - first.loss)
    .slice(0, SUSPECTS);

  // A drop may only be the engine seeing further a turn later, so both turns are judged from the same distance.
  const mistakes: (Mistake & { loss: number })[] = [];
  for (const [done, { turn, index, better }] of suspects.entries()) {
    const [before, after] = positions.slice(index, index + 2) as [string, string];
    const best = await judge(before, better, SECOND_LOOK_MS);
    if (best.position !== after) {
      const [from, to] = [own(turn, best.chances), own(turn, (await judge(after, [], SECOND_LOOK_MS)).chances)];
      const loss = weigh(turn, from - to);
      if (loss >= MISTAKE) mistakes.push({ index, better, from, to, loss });
    }
    onProgress(0.75 + (0.25 * (done + 1)) / suspects.length, chances());
  }
  mistakes.sort((first, second) => second.loss - first.loss);
  return {
    chances: chances(),
    mistakes: mistakes.slice(0, MOST_MISTAKES).sort((first, second) => first.index - second.index),
  };
}

/** The position before the first turn and after each. */
function positionsBetween(game: Game, turns: Turn[]): string[] {
  const replay = new Game({ position: game.startPosition(), rules: game.state().rules });
  const history = game.history();
  const positions = [replay.position()];
  for (const { start, end } of turns) {
    for (const step of history.slice(start, end)) replay.play(step.notation);
    positions.push(replay.position());
  }
  replay.free();
  return positions;
}

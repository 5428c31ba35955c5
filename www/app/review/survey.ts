// The first pass over a game: who stood better when. However long the game, only so many positions are searched.
import type { Game, Turn } from "kharbga";
import { borrowAsync, type Evaluator } from "./evaluator.js";

const MOST_POSITIONS = 200;
const [PLACEMENT_NODES, BATTLE_NODES] = [30_000, 12_000];
/** Between two searched positions, a swing this large is traced to its turn, within so many more searches. */
const [SWING, MOST_TRACED] = [0.1, 40];

/** The Attacker's chances, by the number of turns played. */
export type Survey = Map<number, number>;

/** The Attacker's chances after some number of turns. */
export type Point = [turns: number, chances: number];

export function pointsOf(survey: Survey): Point[] {
  return [...survey].sort(([a], [b]) => a - b);
}

/** Every position of an ordinary game. Of a longer one: its start and end, those round a capture, and an even spread. */
function positionsToSearch(game: Game, turns: Turn[]): number[] {
  const history = game.history();
  const count = turns.length;
  const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
  if (count < MOST_POSITIONS) return range(count + 1);
  const nearCaptures = turns.flatMap(({ start }, index) =>
    history[start]?.captures.length ? [Math.max(0, index - 1), index, index + 1] : [],
  );
  const chosen = new Set([count, count - 1, ...range(40), ...nearCaptures].slice(0, MOST_POSITIONS - 20));
  const room = MOST_POSITIONS - chosen.size;
  for (const index of range(room)) chosen.add(Math.round((count * index) / room));
  return [...chosen].sort((a, b) => a - b);
}

/** The middle of the unsearched stretch over which the chances swing most, if they do. */
function middleOfLargestSwing(points: Point[]): number | undefined {
  let [largest, middle]: [number, number?] = [SWING];
  for (const [index, [to, later]] of points.slice(1).entries()) {
    const [from, earlier] = points[index] as Point;
    const swing = Math.abs(later - earlier);
    if (to - from > 1 && swing > largest) [largest, middle] = [swing, (from + to) >> 1];
  }
  return middle;
}

export async function surveyGame(
  game: Game,
  turns: Turn[],
  evaluator: Evaluator,
  onProgress: (share: number, survey: Survey) => void,
): Promise<Survey> {
  const survey: Survey = new Map();
  const search = (played: number): Promise<Survey> =>
    borrowAsync(game.at(turns[played - 1]?.end ?? 0), async (board) => {
      const { chances } = await evaluator.evaluate(
        board,
        board.state().phase === "place" ? PLACEMENT_NODES : BATTLE_NODES,
      );
      return survey.set(played, chances);
    });
  const positions = positionsToSearch(game, turns);
  for (const played of positions) {
    await search(played);
    onProgress(survey.size / positions.length, survey);
  }
  for (let traced = 0; traced < MOST_TRACED; traced++) {
    const middle = middleOfLargestSwing(pointsOf(survey));
    if (middle === undefined) break;
    await search(middle);
  }
  return survey;
}

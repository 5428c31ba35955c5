// How fast a program in JavaScript plays random games.
import { median } from "./median.mjs";

/** @typedef {typeof import("../dist/types/index.js").Game} Build */

const ROUNDS = 7;
const GAMES = 60;

/** @param {number} count */
const any = (count) => Math.floor(Math.random() * count);

/** Each plays a game of random steps from the empty board.
 * @type {Record<string, (game: InstanceType<Build>) => unknown>} */
const WAYS = {
  "legalMoves and play": (game) => {
    for (let steps = game.legalMoves(); steps.length; steps = game.legalMoves())
      game.play(steps[any(steps.length)].notation);
  },
  "legalCodes and playCode": (game) => {
    for (let codes = game.legalCodes(); codes.length; codes = game.legalCodes())
      game.playCode(codes[any(codes.length)]);
  },
  playout: (game) => game.playout(),
};

/** @param {Build} Game
 * @param {string} way
 * @param {number} games
 * @returns {number} games in a second */
function speed(Game, way, games) {
  const started = performance.now();
  for (let played = 0; played < games; played++) {
    const game = new Game();
    WAYS[way](game);
    game.free();
  }
  return (1000 * games) / (performance.now() - started);
}

/** @param {Build} Game
 * @param {Build} Other whose `legalMoves` and `play` are the yardstick */
export function benchBots(Game, Other) {
  const ways = Object.keys(WAYS);
  const rounds = Array.from({ length: ROUNDS }, () => [
    speed(Other, ways[0], GAMES),
    ...ways.map((way, index) => speed(Game, way, index ? 30 * GAMES : GAMES)),
  ]);
  const [yardstick, ...speeds] = rounds[0].map((_, index) => median(rounds.map((round) => round[index])));
  console.table(
    ways.map((way, index) => ({
      way,
      "random games/s": Math.round(speeds[index]),
      [`÷ ${Game === Other ? "the first" : "the other's first"}`]: (speeds[index] / yardstick).toFixed(1),
    })),
  );
}

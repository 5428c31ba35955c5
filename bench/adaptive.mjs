// How soon the computer that adapts finds a player's level. The player is the engine at a fixed level.
import { importSource } from "../tests/support/import-source.mjs";

const RUNS = 10;
const GAMES = 4;
const MODULES = ["index", "play/results", "play/score"];
const { Game, KNOWING_LEVEL, adaptedLevel, pointsFor } = await importSource(
  MODULES.map((name) => `export * from "./www/${name}.ts";`).join(""),
);

/** The player's points. A side resigns when it would offer to, as people do.
 * @param {Record<string, number>} levels by side
 * @param {string} side the player's
 * @param {number} seed
 * @returns {number} */
function play(levels, side, seed) {
  const game = new Game();
  while (!game.outcome()) {
    const { turn } = game.state();
    if (turn !== side && game.proposal(turn) === "resign") game.resign(turn);
    else for (const step of game.search({ level: levels[turn], seed }).steps) game.play(step);
  }
  const points = pointsFor(side, game.outcome());
  game.free();
  return points;
}

/** The opponent's level in each of the first games.
 * @param {{ own: number, first: number, sides: string[] }} player
 * @param {number} run
 * @returns {number[]} */
function opponents({ own, first, sides }, run) {
  /** @type {Record<number, object>} */
  const games = {};
  const met = [first];
  for (let ended = 1; ended < GAMES; ended++) {
    const [level = first, side = "attacker"] = [met.at(-1), sides[(ended - 1) % sides.length]];
    const points = play({ attacker: level, defender: level, [side]: own }, side, 10 * run + ended);
    games[ended] = { level, side, points, adaptive: true, ended };
    met.push(adaptedLevel({ games }, first));
  }
  return met;
}

for (const first of [1, KNOWING_LEVEL]) {
  for (const sides of [["attacker"], ["attacker", "defender"]]) {
    for (const own of [2, 4, 6]) {
      const runs = Array.from({ length: RUNS }, (_, run) => opponents({ own, first, sides }, run));
      const near = (/** @type {number} */ level) => Math.abs(level - own) <= 1;
      const [met, fourth] = [runs.filter((levels) => levels.some(near)), runs.filter((levels) => near(levels[3] ?? 0))];
      console.log(
        `from level ${first}, as ${sides.join(" and ")}, a player of level ${own}: within one level by the fourth game in`,
        `${met.length} of ${RUNS}, and in the fourth game itself in ${fourth.length}`,
      );
    }
  }
}

// Reviews seeded games between low levels, and counts the mistakes that get a reason. `--print` shows each comment.
import { importSource } from "../tests/support/import-source.mjs";

const GAMES = 6;
const MODULES = ["index", "app/review/review", "app/review/annotate", "app/review/evaluator", "app/strings/en/review"];
const {
  Game,
  Evaluator,
  annotate,
  reviewGame,
  review: words,
} = await importSource(MODULES.map((name) => `export * from "./www/${name}.ts";`).join(""));

/** @param {object} rules
 * @param {string} mine
 * @param {number} seed */
function play(rules, mine, seed) {
  const game = new Game({ rules });
  while (!game.state().outcome) {
    const level = game.state().turn === mine ? 1 + (seed % 3) : 1 + (seed % 4) / 2;
    for (const step of game.search({ level, seed }).steps) game.play(step);
  }
  return game;
}

/** @type {Record<string, Record<string, number>>} */
const rows = {};
/** @type {Record<string, Record<string, number>>} */
const kinds = {};
const seconds = [];
let mostNodes = 0;
for (const variant of ["kharbga", "tunisian", "seega"]) {
  for (const size of [7, 5]) {
    for (let seed = 101; seed <= 100 + GAMES; seed++) {
      const mine = seed <= 100 + GAMES / 2 ? "attacker" : "defender";
      const [game, evaluator] = [play({ variant, size }, mine, seed), new Evaluator()];
      const started = process.cpuUsage();
      const review = await reviewGame(game, { mine, evaluator });
      seconds.push(process.cpuUsage(started).user / 1e6);
      mostNodes = Math.max(mostNodes, evaluator.spent.nodes);
      for (const { mistake, turn, chances, why } of annotate(game, review, words, mine)) {
        const phase = game.history()[turn.start].kind === "place" ? "placement" : "battle";
        const told = mistake.harm || mistake.miss ? "event" : why.includes(words.unclear) ? "none" : "houses";
        for (const name of [phase, `${variant} ${size}x${size}`]) {
          rows[name] ??= { mistakes: 0, event: 0, houses: 0, none: 0 };
          rows[name].mistakes++;
          rows[name][told]++;
        }
        for (const part of ["harm", "miss"].filter((part) => mistake[part])) {
          const name = `${part}: ${mistake[part].kind}`;
          kinds[name] ??= { placement: 0, battle: 0 };
          kinds[name][phase]++;
        }
        if (process.argv.includes("--print"))
          console.log(`${variant} ${size} ${seed}: ${turn.number}. ${turn.notation} ${chances} ${why}`);
      }
      game.free();
    }
  }
}
console.table(rows);
console.table(kinds);
seconds.sort((first, second) => first - second);
const [median, most] = [seconds[seconds.length >> 1], Math.max(...seconds)].map((time) => time.toFixed(1));
console.log(
  `${seconds.length} games; processor time ${median} s at the median, ${most} s and ${mostNodes} nodes at most`,
);

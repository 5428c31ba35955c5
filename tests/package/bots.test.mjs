// The members of `Game` that are for programs that play.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Game } from "kharbga";
import { root } from "../../scripts/shell.mjs";
import { CHAIN, FORK, FORTRESS, gameFrom, LAST_DOG, MIDGAME, NAMED_RULES, snippets } from "../support/games.mjs";

const notations = (steps) => steps.map((step) => step.notation);

/** Visits each moment of a game of seeded random steps. */
function eachMoment(rules, visit) {
  const game = new Game({ rules });
  for (let lot = 1; !game.outcome(); lot = (lot * 48_271) % 2_147_483_647) {
    visit(game);
    const steps = game.legalMoves();
    game.play(steps[lot % steps.length]);
  }
  return game;
}

function after(game, steps) {
  const copy = game.clone();
  for (const step of steps) copy.play(step);
  return copy;
}

test("codes are the legal steps in order, by the manual's formula, and play as they do", () => {
  const house = (name) => (name ? 8 * "abcdefg".indexOf(name[0]) + Number(name[1]) - 1 : 0);
  const kinds = ["place", "move", "sacrifice", "pay", "stop"];
  const seen = new Set();
  const check = (game) => {
    const steps = game.legalMoves();
    const expected = steps.map(({ kind, notation }) => {
      const [first, second] = notation.match(/[a-g][1-7]/g) ?? [];
      seen.add(kind);
      return 4096 * kinds.indexOf(kind) + 64 * house(first) + house(second);
    });
    assert.deepEqual(game.legalCodes(), Uint16Array.from(expected));
    const copy = game.clone();
    assert.equal(copy.playCode(expected.at(-1)), undefined);
    assert.deepEqual(copy.history(game.stepCount()), [steps.at(-1)]);
    copy.free();
  };
  for (const rules of NAMED_RULES) {
    const ended = eachMoment(rules, check);
    assert.deepEqual([ended.legalCodes().length, ended.legalTurns(), ended.outcome()], [0, [], ended.state().outcome]);
  }
  for (const steps of [[], ["*f7"]]) check(gameFrom(FORTRESS, steps));
  assert.equal(seen.size, 5);
});

test("a code that is no step, or no legal one, is refused", () => {
  const game = new Game();
  for (const code of [1, 7 * 64, 5 * 4096, 65_536]) assert.throws(() => game.playCode(code), { code: "invalid-step" });
  assert.throws(() => game.playCode(64 * 27), { code: "centre-reserved" });
  assert.equal(game.stepCount(), 0);
});

test("legalTurns lists every way to finish the turn, and playTurn plays each", () => {
  assert.equal(new Game().legalTurns().length, 48 * 47);
  assert.equal(gameFrom(undefined, ["c4"]).legalTurns().length, 47);
  assert.deepEqual(gameFrom(CHAIN, ["g4xf4"]).legalTurns(), [["f4xf5", "f5xf6"]]);
  for (const rules of NAMED_RULES) {
    eachMoment(rules, (game) => {
      if (game.state().phase === "place") return;
      const turns = game.legalTurns();
      assert.deepEqual([...new Set(turns.map(([first]) => first))], notations(game.legalMoves()));
      for (const steps of [turns[0], turns.at(-1)]) {
        const copy = game.clone();
        assert.deepEqual(notations(copy.playTurn(steps.join(","))), steps);
        assert.equal(copy.state().midTurn, false);
        copy.free();
      }
    });
  }
});

test("playTurn plays all of a turn or none of it, and stops a chain that may be stopped", () => {
  const cases = [
    [undefined, "c4,c4", "house-occupied"],
    [undefined, "c4", "turn-unfinished"],
    [undefined, "c4,e4,a1", "turn-overrun"],
    [undefined, "c4 e4", "invalid-step"],
    [CHAIN, "g4xf4xf5", "chain-unfinished"],
    [CHAIN, "g4xf4xg4", "chain-unfinished"],
  ];
  for (const [position, text, code] of cases) {
    const game = gameFrom(position);
    assert.throws(() => game.playTurn(text), { code }, text);
    assert.equal(game.stepCount(), 0);
  }
  assert.deepEqual(notations(gameFrom(CHAIN).playTurn("g4xf4xf5xf6")), ["g4xf4", "f4xf5", "f5xf6"]);
  const optional = new Game({ position: CHAIN, rules: { chains: "optional" } });
  assert.deepEqual(notations(optional.playTurn("g4xf4")), ["g4xf4", "stop"]);
  const full = Game.fromRecord(
    `[Position "6s/7/7/7/7/7/S6 a move"][StallLimit "0"]${"a1-a2 g7-g6 a2-a1 g6-g7 ".repeat(5000)}`,
  );
  assert.throws(() => full.playTurn("a1-a2"), { code: "too-many-steps" });
  assert.equal(full.stepCount(), 20_000);
});

test("a playout follows its seed, leaves the game alone, and always ends", () => {
  const game = gameFrom(MIDGAME);
  const ends = (from) => Array.from({ length: 60 }, (_, seed) => from.playout({ seed }));
  assert.deepEqual(ends(game), ends(game));
  assert.ok(["attacker", "defender"].every((side) => ends(game).some(({ winner }) => winner === side)));
  assert.equal(game.position(), MIDGAME);
  const endless = new Game({ position: "6s/7/7/7/7/7/S6 a move", rules: { stallLimit: 0 } });
  assert.deepEqual(endless.playout(), { winner: null, reason: "stalled" });
  game.resign("attacker");
  assert.deepEqual(game.playout(), { winner: "defender", reason: "resigned" });
});

test("evaluate is in dogs for the side to act, in every phase", () => {
  const board = "s1s1s1s/7/s5s/7/S1S1S1S/1S1S1S1/S1S4";
  const [ahead, behind] = ["a", "d"].map((side) => gameFrom(`${board} ${side} move`).evaluate());
  assert.ok(ahead > 150 && ahead <= 900 && behind < -150 && behind >= -900, `${ahead} ${behind}`);
  // The Attacker has four dogs to the Defender's four, and owes two.
  assert.ok(gameFrom(FORTRESS, ["*f7"]).evaluate() <= -200);
  const [central, cornered] = ["c4,e4", "a1,g7"].map((turn) => Game.fromRecord(turn).evaluate());
  assert.ok(central < cornered, `${central} ${cornered}`);
  assert.equal(gameFrom(LAST_DOG, ["g4xf4"]).evaluate(), -30_000);
  for (const rules of NAMED_RULES)
    eachMoment(rules, (game) => assert.ok(Math.abs(game.evaluate()) <= 2400, game.position()));
});

test("a score is in dogs even while the last few are hunted", () => {
  // Seven dogs against three, far apart.
  const game = gameFrom("s2s2s/7/7/7/7/7/SSSSSSS a move");
  for (const options of [{ level: 3 }, { nodes: 20_000 }]) {
    const { score } = game.search({ ...options, seed: 1 });
    assert.ok(score >= 400 && score <= 700, String(score));
  }
});

test("several lines begin with different legal turns, best first", () => {
  const late = Game.fromSetup({
    dogs: Object.fromEntries(
      Object.entries(gameFrom("ssssSSS/SSSSSSS/SSsSSss/sSs1Sss/SSsSsss/ssSssSs/ssSsSSs a open").state().dogs).map(
        ([side, dogs]) => [side, dogs.slice(4)],
      ),
    ),
    turn: "attacker",
    phase: "place",
  });
  const games = [new Game(), new Game({ rules: { variant: "seega", size: 5 } }), late, gameFrom(FORTRESS, ["*f7"])];
  for (const game of [...games, ...[FORK, MIDGAME, FORTRESS, LAST_DOG].map((position) => gameFrom(position))]) {
    for (const budget of [{ nodes: 1 }, { nodes: 20_000 }, { level: 2 }]) {
      const { alternatives, steps, line, score } = game.search({ ...budget, lines: 3, seed: 1 });
      assert.deepEqual(alternatives[0], { steps, line, score });
      assert.equal(new Set(alternatives.map(({ steps }) => after(game, steps).position())).size, 3, game.position());
      for (const [rank, other] of alternatives.entries()) {
        assert.deepEqual(other.line.slice(0, other.steps.length), other.steps);
        assert.equal(after(game, other.line).state().midTurn, false);
        assert.ok(rank === 0 || other.score <= alternatives[rank - 1].score);
      }
    }
  }
  assert.equal(gameFrom(CHAIN, ["g4xf4"]).search({ lines: 8 }).alternatives.length, 1);
  assert.equal(new Game().search().alternatives.length, 1);
});

test("a second line has its own score", async () => {
  const { alternatives } = await gameFrom(LAST_DOG).think({ nodes: 5000, lines: 2 });
  assert.deepEqual(alternatives[0].steps, ["g4xf4"]);
  assert.ok(alternatives[0].score > 29_000 && alternatives[1].score < 29_000);
});

test("the manual's bot beats level 1", () => {
  const [program] = snippets("docs/bots.md", "js");
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: root, encoding: "utf8" }),
    "attacker\n",
  );
});

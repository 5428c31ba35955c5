// The element's `player`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { board, embed, marked, press, says, stepsOf, tap, untilSteps } from "../support/chromium.mjs";
import { MIDGAME, snippets } from "../support/games.mjs";

test("the manual's bot opens the game, and answers a turn", async () => {
  const page = await embed(snippets("docs/bots.md", "html")[0]);
  await says(page, "Your turn");
  const [first, second] = await marked(page, "open");
  await tap(page, first, second);
  await untilSteps(page, 6);
});

test("a bot that fails says so as text, keeps the game, and is asked again; without one the computer plays", async () => {
  const page = await embed(`<kharbga-game speed="instant"></kharbga-game><script>
    const codes = [];
    let answer = () => { throw new Error("<b>no</b>"); };
    addEventListener("kharbga-refused", ({ detail }) => codes.push(detail.code));
    document.querySelector("kharbga-game").player = () => answer();
  </script>`);
  await tap(page, "c4", "e4");
  await says(page, /<b>no<\/b>.*The bot failed/);
  await page.evaluate('answer = () => ["a1", "a2"]; 0');
  await press(page, "ask");
  await says(page, "Your turn");
  await tap(page, "c5", "e5");
  await says(page, "no legal turn");
  assert.deepEqual(await stepsOf(page), ["c4", "e4", "a1", "a2", "c5", "e5"]);
  assert.deepEqual(await page.evaluate("codes"), ["player-failed", "player-illegal"]);
  await board(page).evaluate((element) => (element.player = null));
  await untilSteps(page, 8);
});

test("a new function leaves the dog in the player's hand, and anything else is refused", async () => {
  const page = await embed(`<kharbga-game position="${MIDGAME}"></kharbga-game>`);
  const seat = () =>
    board(page).evaluate((element) => {
      element.player = (game) => game.legalTurns()[0];
    });
  await seat();
  const [dog] = await marked(page, "movable");
  await tap(page, dog);
  await seat();
  assert.deepEqual(await marked(page, "selected"), [dog]);
  await assert.rejects(
    board(page).evaluate((element) => (element.player = "bot")),
    /must be a function/,
  );
});

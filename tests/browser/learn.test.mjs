// Lessons, the rules page and puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  board,
  goTo,
  marked,
  openSite,
  PHONE,
  positionOf,
  press,
  says,
  stepsOf,
  tap,
  tapStep,
  untilSteps,
} from "../support/chromium.mjs";
import { gameFrom, projectFile } from "../support/games.mjs";

const puzzles = ["puzzles", "puzzles-5x5"].flatMap((name) => JSON.parse(projectFile(`www/app/${name}.json`)));
const verdict = (page, name) => page.waitForSelector(`[data-verdict=${name}]`);

async function openQuickly(options) {
  const page = await openSite("#/settings", options);
  await page.selectOption("[name=speed]", "instant");
  return page;
}

async function attempt(page, steps) {
  for (const step of steps.split(" ")) await tapStep(page, step);
}

test("a first visit offers the lessons beside a playable board, once", async () => {
  const page = await openSite("", { viewport: PHONE });
  await tap(page, "c4");
  assert.deepEqual(await stepsOf(page), ["c4"]);
  await page.getByText("Learn it").click();
  await page.getByText("1. The board").waitFor();
  await goTo(page, "#/");
  assert.equal(await page.locator(".welcome").isVisible(), false);
});

test("a lesson answers a wrong try, can be shown and finished, and leads on; progress is remembered", async () => {
  const page = await openQuickly({ viewport: PHONE });
  await goTo(page, "#/learn/blockade");
  await attempt(page, "d4-d5");
  await verdict(page, "wrong");
  await press(page, "show");
  await verdict(page, "shown");
  assert.deepEqual(await stepsOf(page), ["g4xf4", "b1-c1"]);
  await press(page, "retry");
  await attempt(page, "g4xf4 d4-d5 a2-a3");
  await page.click(".beside a.primary");
  await page.getByText("A good placement").waitFor();
  await attempt(page, "d5 b4");
  await page.click(".beside a.primary");
  await page.waitForURL(/#\/new$/);
  await page.reload();
  await page.waitForSelector("main section");
  await goTo(page, "#/learn");
  assert.equal(await page.locator(".tiles .done").count(), 2);
});

test("the rules, with live diagrams, can be read in mid-game", async () => {
  const page = await openSite();
  await tap(page, "c4");
  await page.locator(".beside").getByText("Rules").click();
  await page.getByText("House rules").waitFor();
  assert.deepEqual(await page.locator(".problems").allTextContents(), Array(6).fill(""));
  const chain = board(page).nth(2);
  await press(chain, "last");
  assert.equal(await chain.locator("[data-dog=defender]").count(), 1);
  await page.getByText("Back to the game").first().click();
  await says(page, "Place the second dog");
});

test("a puzzle can be failed, retried, hinted at and solved, with the reply played for you", async () => {
  const index = puzzles.findIndex(
    ({ themes, position, solution }) =>
      themes.join() === "quiet-trap" && gameFrom(position, solution).turns().length === 3,
  );
  const { position, solution } = puzzles[index];
  const page = await openSite(`#/puzzles/${index + 1}`);
  const wrong = gameFrom(position)
    .legalMoves()
    .find((step) => step.kind === "move" && step.notation !== solution[0]);
  await tapStep(page, wrong.notation);
  await verdict(page, "wrong");
  await press(page, "retry");
  assert.equal(await positionOf(page), position);
  await press(page, "hint");
  assert.deepEqual(await marked(page, "noted"), [solution[0].slice(0, 2)]);

  const [, reply, last] = gameFrom(position, solution).turns();
  await tapStep(page, solution[0]);
  await untilSteps(page, reply.end);
  await says(page, "Good. Go on.");
  for (const step of solution.slice(last.start)) await tapStep(page, step);
  await verdict(page, "solved");
  await goTo(page, "#/puzzles");
  await page.getByText(`Solved: 1 of ${puzzles.length}.`).waitFor();
});

test("the puzzle of the day changes with the date, and puzzles can be listed by theme", async () => {
  const page = await openSite();
  const daily = async (time) => {
    await page.clock.setFixedTime(new Date(time));
    await goTo(page, "#/menu");
    await goTo(page, "#/puzzles");
    return page.getByText("Puzzle of the day").getAttribute("href");
  };
  const [morning, evening, next] = [
    await daily("2027-03-01T01:00"),
    await daily("2027-03-01T23:00"),
    await daily("2027-03-02T01:00"),
  ];
  assert.ok(morning === evening && morning !== next);
  await page.selectOption("[name=theme]", "sacrifice");
  assert.equal(
    await page.locator(".tiles a").count(),
    puzzles.filter(({ themes }) => themes.includes("sacrifice")).length,
  );
});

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
import { gameFrom, puzzles } from "../support/games.mjs";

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
  await page.getByText("I am new").click();
  await page.getByText("1. The board").waitFor();
  await goTo(page, "#/");
  assert.equal(await page.locator(".welcome").isVisible(), false);
});

test("a lesson answers a wrong try, can be shown and finished, and leads on; progress is remembered", async () => {
  const page = await openQuickly({ viewport: PHONE });
  await goTo(page, "#/learn/blockade");
  await attempt(page, "d4-d5");
  await verdict(page, "wrong");
  await board(page).evaluate((element) => {
    globalThis.seen = [];
    element.addEventListener("kharbga-show", ({ detail }) =>
      requestAnimationFrame(() => seen.push([detail.step, element.game.stepCount()].join())),
    );
  });
  await press(page, "show");
  await verdict(page, "shown");
  assert.deepEqual(await stepsOf(page), ["g4xf4", "b1-c1"]);
  assert.ok((await page.evaluate(() => seen)).includes("1,1"), "with animation off, the first step stands for a frame");
  await says(page, "Now try it yourself");
  await tap(page, "g4");
  await verdict(page, "onward");
  await attempt(page, "g4xf4");
  await says(page, "20 turns");
  await attempt(page, "d4-d5 a2-a3");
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
  await page.locator("nav").getByText("Menu").click();
  await page.getByText("Rules").click();
  await page.getByText("House rules").waitFor();
  assert.deepEqual(await page.locator(".problems").allTextContents(), Array(6).fill(""));
  const captions = await page.locator(".caption").allTextContents();
  assert.equal(new Set(captions.filter(Boolean)).size, 6);
  await page.getByRole("row", { name: "d3xd4 x is a step that captures" }).waitFor();
  await page.getByRole("row", { name: "*f7 * is a dog given up" }).waitFor();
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
  const page = await openQuickly();
  await goTo(page, `#/puzzles/${index + 1}`);
  const wrong = gameFrom(position)
    .legalMoves()
    .find((step) => step.kind === "move" && step.notation !== solution[0]);
  await tapStep(page, wrong.notation);
  await verdict(page, "wrong");
  assert.ok((await stepsOf(page)).length > 1, "the reply is played");
  await says(page, /That (costs|leaves) you/);
  await press(page, "retry");
  assert.equal(await positionOf(page), position);
  await press(page, "hint");
  await says(page, /Gain \d dogs? within 2 turns.*\sLook at the marked dog/);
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
    await goTo(page, "#/puzzles/daily");
    return positionOf(page);
  };
  const [morning, evening, next] = [
    await daily("2027-03-01T01:00"),
    await daily("2027-03-01T23:00"),
    await daily("2027-03-02T01:00"),
  ];
  assert.ok(morning === evening && morning !== next);
  await page.getByText("All puzzles").click();
  await page.getByRole("link", { name: /^Asking for two 0 of/ }).click();
  const numbers = puzzles.flatMap(({ themes }, index) => (themes.includes("sacrifice") ? [index + 1] : []));
  const isFiltered = () => page.getByRole("heading", { name: "Asking for two" }).waitFor();
  await isFiltered();
  assert.equal(await page.getByRole("link", { name: /^Puzzle \d+ · / }).count(), numbers.length);
  await page.locator(".board-tile").first().click();
  await page.getByText("Next puzzle").click();
  await page.getByRole("heading", { name: `Puzzle ${numbers[1]} ` }).waitFor();
  await page.getByText("All puzzles").click();
  await isFiltered();
  await page.evaluate(() => history.go(-3));
  await page.waitForFunction(() => navigation.canGoForward);
  await isFiltered();
});

test("a solved puzzle of the day is ticked and begins a streak, even if it is left during its last animation", async () => {
  const page = await openSite();
  // A day whose puzzle is one long chain.
  const dayOf = (day) => puzzles[(day * 1009) % puzzles.length];
  let day = 21_000;
  while (dayOf(day).goal.turns > 1 || dayOf(day).themes.join() !== "long-chain") day++;
  const date = new Date(day * 86_400_000).toISOString().slice(0, 10);
  await page.clock.setFixedTime(new Date(`${date}T12:00`));
  await goTo(page, "#/puzzles");
  const daily = page.getByRole("link", { name: "Puzzle of the day" });
  assert.equal(await daily.locator(".week svg").count(), 0);
  await daily.click();
  const steps = dayOf(day).solution;
  await board(page).evaluate((element, last) => {
    element.addEventListener("kharbga-step", () => element.game.stepCount() === last && location.assign("#/puzzles"));
  }, steps.length);
  for (const step of steps) await tapStep(page, step);
  await daily.locator(".week svg").waitFor();
  assert.match(await daily.textContent(), /Your streak: 1 day\./);
});

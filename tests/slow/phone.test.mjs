// Layouts on a phone, in every language, that the tour in fit.test.mjs does not check.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, openSite, PHONE, playOn, playThreeTurns, press, stateOf, tap } from "../support/chromium.mjs";
import { FORTRESS, puzzles, ROUT } from "../support/games.mjs";

test("on a phone, upright or on its side, everything needed fits and houses are 44 px", async () => {
  for (const viewport of [PHONE, { width: 640, height: 360 }]) {
    for (const locale of ["ar", "fr", "en"]) {
      const page = await openSite("", { viewport, locale });
      for (const position of [null, FORTRESS]) {
        if (position) await playOn(page, position);
        for (const part of [".board", ".players", ".frame > .status"]) {
          const { x, y, width, height } = await page.locator(part).boundingBox();
          assert.ok(
            x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height,
            `${part} ${locale}`,
          );
        }
        // A board that has just appeared takes no tap.
        await page.locator("[data-house=a1]").click({ trial: true });
        const covered = await page.locator("[data-house]").evaluateAll(
          (buttons) =>
            buttons.filter((button) => {
              const { x, y, width, height } = button.getBoundingClientRect();
              return (
                Math.min(width, height) < 44 ||
                button.getRootNode().elementFromPoint(x + width / 2, y + height / 2) !== button
              );
            }).length,
        );
        assert.deepEqual([covered, await page.evaluate("document.documentElement.scrollWidth")], [0, viewport.width]);
      }
    }
  }
});

async function assertInView(page, selector) {
  await page.evaluate("scrollTo(0, 0)");
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y + height <= PHONE.height, `${selector} ends at ${y + height}`);
}

test("the computer's offer, the shortcuts and Rematch are in view on a phone, in every language", async () => {
  for (const locale of ["ar", "fr", "en"]) {
    const page = await openSite("", { viewport: PHONE, locale });
    await playOn(page, ROUT, "play-computer");
    await playThreeTurns(page);
    await assertInView(page, "[data-offer=resign]");
    await press(page, "cancel");
    await assertInView(page, ".shortcuts");
    await press(page, "finish");
    await page.waitForSelector("[data-action=rematch]");
    assert.equal((await stateOf(page)).outcome.winner, "attacker");
    await playOn(page, '[Position "7/7/4s2/7/7/s6/S1s4 d move"]', "play-computer");
    await tap(page, "c1", "b1");
    await page.waitForSelector("[data-marks~=trapped]");
    await assertInView(page, "[data-action=rematch]");
  }
});

const SMALL_SCREENS = [
  [320, 568],
  [360, 560],
  [568, 270],
  [740, 330],
];

/** Runs in the page: the parts of an exercise that are off the screen. */
function outOfView() {
  const inner = document.querySelector("kharbga-game").shadowRoot;
  const parts = [
    ...inner.querySelectorAll(".board, .status"),
    ...document.querySelectorAll(".heading, .beside .button"),
  ];
  return parts
    .filter((part) => {
      const { top, bottom, left, right, height } = part.getBoundingClientRect();
      return height > 0 && (top < 0 || left < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5);
    })
    .map((part) => (part.matches(".button") ? part.textContent : part.className));
}

test("on the smallest screens a lesson's or a puzzle's board, words and buttons are all in view", async () => {
  const page = await openSite("#/settings");
  await page.selectOption("[name=speed]", "instant");
  const numberOf = (check) => puzzles.findIndex(check) + 1;
  const wordy = [
    ({ goal, solution }) => goal.kept && solution[0].startsWith("*"),
    ({ goal }) => goal.aim === "fortress",
  ].map(numberOf);
  const faults = [];
  const look = async (label) => {
    for (const [width, height] of SMALL_SCREENS) {
      await page.setViewportSize({ width, height });
      await page.waitForSelector(`[layout=${width > height ? "wide" : "tall"}]`);
      faults.push(...(await page.evaluate(outOfView)).map((name) => `${label} ${width}x${height}: ${name}`));
    }
  };
  for (const language of ["en", "fr", "ar"]) {
    await goTo(page, "#/settings");
    await page.selectOption("[name=language]", language);
    for (const hash of [...wordy.map((number) => `puzzles/${number}`), "learn/leavingRoom", "learn/planning"]) {
      await goTo(page, `#/${hash}`);
      if (hash.startsWith("puzzles")) await press(page, "hint");
      await look(`${language} ${hash}`);
    }
    await tap(page, "d5", "b4");
    await page.waitForSelector("[data-verdict=solved]");
    await look(`${language} solved`);
  }
  assert.deepEqual(faults, []);
});

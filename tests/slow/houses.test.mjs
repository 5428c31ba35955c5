// The size of the board's own targets, which the tour of every screen holds only to WCAG's smallest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite, PHONE, playOn } from "../support/chromium.mjs";
import { FORTRESS } from "../support/games.mjs";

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

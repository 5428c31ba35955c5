// Every screen and state, in three languages, on small screens and with large text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "../support/chromium.mjs";
import { layoutFaults } from "../support/fit.mjs";
import { prepareTour, tour } from "../support/tour.mjs";

/** Width, height, and the browser's size of text. */
const SCREENS = [
  [320, 568, 16],
  [360, 560, 16],
  [568, 270, 16],
  [568, 320, 16],
  [640, 360, 16],
  [667, 331, 16],
  [740, 330, 16],
  [1024, 600, 16],
  [1024, 600, 32],
  [568, 270, 32],
  [320, 568, 32],
];

/** Gives a function that lists the page's faults on a screen. With large text, a page may scroll to anything. */
async function inspector(page) {
  const session = await page.context().newCDPSession(page);
  return async ([width, height, text], inView) => {
    await Promise.all([
      session.send("Page.setFontSizes", { fontSizes: { standard: text } }),
      session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false }),
    ]);
    return page.evaluate(layoutFaults, { inView: text > 16 ? [] : inView, smallestText: 0.75 * text });
  };
}

async function faultsIn(locale) {
  const open = () => openSite("", { locale, before: prepareTour });
  const page = await open();
  const inspect = await inspector(page);
  const faults = [];
  await tour(page, await open(), async (state, ...inView) => {
    if (inView.length) await page.locator(inView.at(-1)).locator("visible=true").first().waitFor();
    for (const screen of SCREENS) {
      const found = await inspect(screen, inView);
      if (found.length)
        faults.push(`${locale}, ${state}, ${screen[0]}×${screen[1]} at ${screen[2]} px: ${found.join("; ")}`);
    }
  });
  return faults;
}

test("no control is clipped or out of reach, and what the moment needs is in view", async () => {
  const faults = await Promise.all(["ar", "fr", "en"].map(faultsIn));
  assert.equal(faults.flat().join("\n"), "");
});

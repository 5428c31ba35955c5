// The site's layout, themes, sounds and languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  board,
  embed,
  goTo,
  house,
  openSite,
  paste,
  playOn,
  press,
  says,
  tap,
  untilSteps,
} from "../support/chromium.mjs";
import { BLOCKADE } from "../support/games.mjs";

test("each theme has its own background", async () => {
  const page = await openSite();
  const backgrounds = new Set();
  for (const theme of ["light", "dark", "contrast"]) {
    await goTo(page, "#/settings");
    await page.selectOption("[name=theme]", theme);
    await goTo(page, "#/");
    backgrounds.add(await page.evaluate("getComputedStyle(document.body).backgroundColor"));
  }
  assert.equal(backgrounds.size, 3);
});

test("in every theme and set of pieces the dogs are red and blue, and differ in shape", async () => {
  const page = await embed("<kharbga-game></kharbga-game>");
  for (const theme of ["light", "dark", "contrast"]) {
    const shapes = new Set();
    for (const pieces of ["shells", "stones", "caps"]) {
      await board(page).evaluate(
        (element, look) => {
          for (const [name, value] of Object.entries(look)) element.setAttribute(name, value);
        },
        { theme, pieces },
      );
      const [attacker, defender] = await page.locator(".emblem").evaluateAll((canvases) =>
        canvases.map((canvas) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          const channel = (offset) => data.filter((_, index) => index % 4 === offset);
          const sum = (offset) => channel(offset).reduce((total, value) => total + value, 0);
          return { red: sum(0), blue: sum(2), solid: [...channel(3)].map((alpha) => alpha > 250) };
        }),
      );
      const name = `${theme} ${pieces}`;
      assert.ok(attacker.red > 1.3 * attacker.blue && defender.blue > 1.3 * defender.red, name);
      assert.ok(attacker.solid.filter((solid, index) => solid !== defender.solid[index]).length > 40, name);
      shapes.add(String(attacker.solid)).add(String(defender.solid));
    }
    assert.equal(shapes.size, 6, theme);
  }
});

test("steps make a sound until it is muted, and muting is remembered", async () => {
  const before = () => {
    window.tones = 0;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
    AudioBufferSourceNode.prototype.start = () => window.tones++;
  };
  const page = await openSite("", { before });
  await tap(page, "c4");
  await page.waitForFunction("tones > 0");
  assert.equal(await page.evaluate("tones"), 1);
  await press(page, "sound");
  await page.reload();
  await tap(page, "e4");
  await untilSteps(page, 4);
  assert.equal(await page.evaluate("tones"), 0);
});

test("the language comes from the browser, can be switched, and is set on the document", async () => {
  const page = await openSite("", { locale: "ar-DZ" });
  const marks = () => page.evaluate(() => [document.documentElement.lang, document.dir]);
  assert.deepEqual(await marks(), ["ar", "rtl"]);
  await tap(page, "d4");
  await says(page, "تبقى دار الوسط فارغة");
  assert.ok((await house(page, "a1").boundingBox()).x < (await house(page, "g1").boundingBox()).x);

  await goTo(page, "#/menu");
  await page.selectOption("[name=language]", "fr");
  await page.reload();
  await paste(page, "c4 d3,d5");
  assert.deepEqual(await marks(), ["fr", "ltr"]);
  assert.match(await page.locator("[role=alert]").textContent(), /^Ligne 1, .*d3,d5.* ne forment pas un seul tour/);
  assert.equal(await (await openSite("", { locale: "de" })).evaluate("document.documentElement.lang"), "en");
});

test("Arabic has its singular, dual and plurals, with numbers isolated", async () => {
  const page = await openSite("", { locale: "ar" });
  const blockade = (quiet) => `7/7/7/5S1/7/S6/sS5 a move ${quiet}`;
  const forms = {
    19: "خلال دور واحد.",
    18: "خلال دورين.",
    15: "خلال \u20665\u2069 أدوار.",
    9: "خلال \u206611\u2069 دورًا.",
  };
  for (const [quiet, text] of Object.entries(forms)) {
    await playOn(page, blockade(quiet));
    assert.ok((await page.locator(".frame > .status").textContent()).includes(text), text);
  }
  await playOn(page, BLOCKADE);
  await tap(page, "b2");
  assert.ok((await page.locator(".frame > .status").textContent()).includes("\u2066b2\u2069"));
});

test("no English is left on the Arabic screens", async () => {
  const page = await openSite("", { locale: "ar" });
  for (const screen of [
    "",
    "new",
    "menu",
    "settings",
    "games",
    "results",
    "open",
    "learn",
    "learn/chains",
    "rules",
    "puzzles",
    "puzzles/1",
    "analysis",
  ]) {
    await goTo(page, `#/${screen}`);
    const inBoards = await board(page).evaluateAll((all) => all.map((element) => element.shadowRoot.textContent));
    const text = [await page.textContent("header"), await page.textContent("main"), ...inBoards].join(" ");
    assert.doesNotMatch(text.replace(/Français|English|kharbga/g, ""), /[A-Za-z]{3}/, screen);
  }
});

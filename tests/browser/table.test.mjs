// The players' cards, the piles and heaps, and what is heard and felt.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundle } from "../../scripts/bundle.mjs";
import { root } from "../../scripts/shell.mjs";
import { board, embed, openSite, says, tap } from "../support/chromium.mjs";
import { CHAIN, LAST_DOG, MIDGAME } from "../support/games.mjs";

const game = (attributes, children = "") =>
  `<meta charset="utf-8"><body style="margin:0"><kharbga-game ${attributes}>${children}</kharbga-game>`;
const friends = (attributes, options) => embed(game(`opponent="human" ${attributes}`), options);
const picture = (locator) => locator.evaluate((canvas) => canvas.toDataURL());
const trayOf = (page, side) => page.locator(`[data-side=${side}] .tray`);
const painted = (page) =>
  page.waitForFunction(() => document.querySelector("kharbga-game").shadowRoot.querySelector(".tray").width !== 300);

/** Runs in the page: how many solid pixels a canvas has, their main colour, and their middle as a share of its width. */
function dogsOn(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let [area, redness, across] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 250) continue;
    area++;
    redness += data[at] - data[at + 2];
    across += (at / 4) % canvas.width;
  }
  return { area, colour: area ? (redness > 0 ? "red" : "blue") : "none", middle: across / area / canvas.width };
}

const trays = (page) => Promise.all(["attacker", "defender"].map((side) => trayOf(page, side).evaluate(dogsOn)));

/** Plays a step, and gives the middle of the dog in flight at each frame. */
function flightOf(page, step) {
  return board(page).evaluate(async (element, step) => {
    let [points, resting] = [[], false];
    element.addEventListener("kharbga-show", () => {
      resting = true;
    });
    element.play(step);
    while (!resting) {
      const box = element.shadowRoot.querySelector(".flights canvas")?.getBoundingClientRect();
      if (box) points.push({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
      await new Promise(requestAnimationFrame);
    }
    return points;
  }, step);
}

async function assertNear({ x, y }, locator) {
  const box = await locator.boundingBox();
  const outside = Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
  assert.ok(outside < 20, `${outside} px from ${locator}`);
}

test("a pile shrinks as its dogs are placed, and Undo puts them back", async () => {
  for (const rules of ["kharbga", "kharbga 5x5"]) {
    const page = await friends(`speed="instant" rules="${rules}"`);
    await painted(page);
    const [[own, other], full] = [await trays(page), await picture(trayOf(page, "attacker"))];
    assert.deepEqual([own.colour, other.colour], ["red", "blue"]);
    await tap(page, "a1");
    const after = await trays(page);
    assert.deepEqual([after[0].area < own.area, after[1].area], [true, other.area]);
    await board(page).evaluate((element) => element.undo());
    assert.equal(await picture(trayOf(page, "attacker")), full);
  }
});

test("a heap is of the other side's dogs, and starts where the text does", async () => {
  for (const lang of ["en", "ar"]) {
    const page = await friends(`lang="${lang}" position="${MIDGAME}"`);
    await painted(page);
    const [three, seven] = await trays(page);
    assert.deepEqual([three.colour, seven.colour, seven.area > 2 * three.area], ["blue", "red", true]);
    assert.equal(three.middle > 0.5, lang === "ar");
  }
});

test("a dog flies from its pile, and a captured one to its captor's heap, in both layouts and directions", async () => {
  for (const look of ['lang="en"', 'lang="ar" layout="wide" style="transform:scale(0.8)"']) {
    const page = await friends(`speed="slow" ${look}`);
    await painted(page);
    const placed = await flightOf(page, "c2");
    await assertNear(placed[0], trayOf(page, "attacker"));
    await assertNear(placed.at(-1), page.locator("[data-house=c2]"));
    await board(page).evaluate((element, position) => element.setAttribute("position", position), CHAIN);
    const [before] = await trays(page);
    const taken = await flightOf(page, "g4xf4");
    await assertNear(taken[0], page.locator("[data-house=e4]"));
    await assertNear(taken.at(-1), trayOf(page, "attacker"));
    assert.ok((await trays(page))[0].area > before.area);
    assert.equal(await page.locator(".flights canvas").count(), 0);
  }
});

test("nothing flies with reduced motion, or where the page has replaced the players", async () => {
  const reduced = await friends(`position="${CHAIN}"`, { reducedMotion: "reduce" });
  const replaced = await embed(game(`opponent="human" position="${CHAIN}"`, '<p slot="players">Lesson</p>'));
  for (const page of [reduced, replaced]) assert.deepEqual(await flightOf(page, "g4xf4"), []);
});

test("no two dogs are alike, and a game that is loaded looks as it did when it was played", async () => {
  const page = await friends(`speed="instant" theme="contrast" position="${MIDGAME}"`);
  const canvas = page.locator(".board canvas");
  await board(page).evaluate((element) => {
    for (let turn = 0; turn < 6; turn++) for (const step of element.game.search({ seed: 1 }).steps) element.play(step);
  });
  await painted(page);
  const pictures = () => Promise.all([canvas, trayOf(page, "attacker"), trayOf(page, "defender")].map(picture));
  const played = await pictures();
  await board(page).evaluate((element) => Object.assign(element, { game: element.game }) && undefined);
  assert.ok((await pictures()).every((loaded, index) => loaded === played[index]));

  await page.addScriptTag({ content: await scriptOf('export * from "./www/board/paint/dogs.ts";') });
  const distinct = await page.evaluate(() =>
    ["shells", "stones", "caps"].flatMap((pieces) =>
      ["attacker", "defender"].map((side) => {
        const paint = (_, dog) => source.paintDog(side, dog, 46, { pieces, flat: true, [side]: "red", ink: "#000" });
        return new Set(Array.from({ length: 24 }, paint).map((canvas) => canvas.toDataURL())).size;
      }),
    ),
  );
  assert.deepEqual(distinct, Array(6).fill(24));
});

/** A script that puts a module's exports in the global `source`. */
async function scriptOf(contents) {
  const { outputFiles } = await bundle({
    stdin: { contents, resolveDir: root },
    format: "iife",
    globalName: "source",
    write: false,
  });
  return outputFiles[0].text;
}

test("paintHeap draws more for each dog, in the theme that it is given", async () => {
  const page = await openSite("", { colorScheme: "dark" });
  await page.evaluate(
    `${await scriptOf('export * from "./www/board/heap.ts";')}; self.source = source; self.dogsOn = ${dogsOn}; 0`,
  );
  const { areas, colours, themes } = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 220, height: 120 });
    const paint = (heap) => {
      source.paintHeap(canvas, { side: "attacker", count: 5, pieces: "shells", theme: "light", ...heap });
      return { ...dogsOn(canvas), picture: canvas.toDataURL() };
    };
    const pictures = ["light", "dark", "contrast", "auto"].map((theme) => paint({ theme }).picture);
    return {
      areas: Array.from({ length: 25 }, (_, count) => paint({ count }).area),
      colours: ["attacker", "defender"].map((side) => paint({ side }).colour),
      themes: pictures.map((picture) => pictures.indexOf(picture)),
    };
  });
  assert.ok(
    areas.every((area, count) => (count ? area > areas[count - 1] : area === 0)),
    String(areas),
  );
  assert.deepEqual(
    [colours, themes],
    [
      ["red", "blue"],
      [0, 1, 2, 1],
    ],
  );
});

test("at 320 px a card cuts no word and keeps its height, and a slotted name leaves the level and the dog in sight", async () => {
  const LANGUAGES = {
    fr: ["Lion de l’Atlas", "Niveau 1,5"],
    en: ["Atlas lion", "Level 1.5"],
    ar: ["أسد الأطلس", "المستوى \u20661.5\u2069"],
  };
  for (const [lang, [name, level]] of Object.entries(LANGUAGES)) {
    const page = await embed(game(`lang="${lang}" level="1.5"`));
    const card = page.locator("[data-side=defender]");
    const check = async (parts) => {
      for (const [height, row] of [
        [599, 44],
        [600, 64],
      ]) {
        await page.setViewportSize({ width: 320, height });
        assert.equal((await page.locator(".players").boundingBox()).height, row, lang);
        const cut = await card
          .locator(".name, small")
          .evaluateAll((all) => all.some((part) => part.scrollWidth > part.clientWidth));
        assert.equal(cut, false, lang);
        for (const part of parts) assert.ok(await card.locator(part).isVisible(), part);
      }
    };
    await check(["bdi", ".emblem"]);
    assert.equal(await card.locator(".level").isVisible(), false);
    await board(page).evaluate((element, name) => {
      element.innerHTML = `<svg slot="defender-picture" width="36" height="36"></svg><span slot="defender-name">${name}</span>`;
    }, name);
    await check([".level", ".emblem"]);
    assert.deepEqual(
      [await card.locator(".level").textContent(), await card.locator("bdi").isVisible()],
      [level, false],
    );
    const [portrait, dog] = [
      await page.locator("[slot=defender-picture]").boundingBox(),
      await card.locator(".emblem").boundingBox(),
    ];
    assert.ok(Math.abs(portrait.x - dog.x) > 36);
  }
});

test("under the page's message the status still says that the dog must go on", async () => {
  const page = await friends(`speed="instant" position="${CHAIN}"`);
  await board(page).evaluate((element) => {
    element.overlay = { message: "Take three." };
  });
  await tap(page, "g4", "f4");
  await says(page, "Take three.The dog on f4 must go on capturing.");
});

/** For `before`: notes each sound's length in hundredths of a second, and each vibration. */
function listen() {
  Object.assign(window, { heard: [], felt: [] });
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
  AudioBufferSourceNode.prototype.start = function () {
    heard.push(Math.round(100 * this.buffer.duration));
  };
  navigator.vibrate = (ms) => felt.push(ms);
}

const [WON, LOST] = [149, 153];

test("a winning capture is heard and felt, as the sound attribute and reduced motion allow", async () => {
  const cases = [
    ["sound", "no-preference", [2, WON, [25]]],
    ["sound", "reduce", [2, WON, []]],
    ["", "no-preference", [0, undefined, []]],
  ];
  for (const [sound, reducedMotion, wanted] of cases) {
    const page = await friends(`${sound} position="${LAST_DOG}"`, { before: listen, reducedMotion });
    await tap(page, "g4", "f4");
    await says(page, "The Attacker wins");
    // Drawing the ending again does not sound it again.
    await board(page).evaluate((element) => {
      element.setAttribute("theme", "dark");
      return new Promise((resume) => setTimeout(resume, 100));
    });
    assert.deepEqual(await page.evaluate("[heard.length, heard[1], felt]"), wanted);
  }
});

test("a player who resigns hears the loss, and a finished game that is loaded is silent", async () => {
  const page = await embed(game(`sound position="${CHAIN}"`), { before: listen });
  await page.click("[data-control=resign]");
  await page.click("[data-control=confirm]");
  await says(page, "You resigned.");
  await board(page).evaluate(async (element) => {
    const { game } = element;
    element.game = new game.constructor();
    element.game = game;
    await new Promise((resume) => setTimeout(resume, 100));
  });
  assert.deepEqual(await page.evaluate("heard"), [LOST]);
});

// What a release stored, opened by the real page. tests/model/released.test.mjs has every sample.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kharbga";
import { board, embed, goTo, openSite, positionOf } from "../support/chromium.mjs";
import { projectFile } from "../support/games.mjs";

const record = projectFile("tests/data/released/format-1.kharbga");
const { position, links, siteStorage, elementStorage } = JSON.parse(projectFile("tests/data/released/version-1.json"));
const summary = (game) => ({ position: game.position(), steps: game.history().length, tags: game.tags() });
const shown = async (page) => summary(Game.fromRecord(await board(page).evaluate((element) => element.game.record())));
const store = (items) => `if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(items)})`;

test("links of version 1", async () => {
  assert.deepEqual(
    links.map(({ hash }) => hash.slice(3, 5)),
    ["1s", "1z"],
  );
  for (const { hash, record } of links) {
    const page = await openSite(hash);
    assert.deepEqual(await shown(page), summary(Game.fromRecord(record)));
    assert.deepEqual(
      await board(page).evaluate((element) => element.game.history()),
      Game.fromRecord(record).history(),
    );
  }
});

test("the site's stored game, settings and progress of version 1", async () => {
  const page = await openSite("", { before: store(siteStorage) });
  assert.deepEqual(await shown(page), summary(Game.fromRecord(record)));
  assert.deepEqual(
    [await page.getAttribute("html", "lang"), await page.getAttribute("html", "data-theme")],
    ["fr", "dark"],
  );
  await goTo(page, "#/learn");
  assert.deepEqual([await page.locator(".done").count(), await page.locator("[data-banner]").count()], [1, 0]);
});

test("an element's stored game of version 1", async () => {
  const page = await embed('<kharbga-game storage-key="post"></kharbga-game>', { before: store(elementStorage) });
  assert.deepEqual([await positionOf(page), await board(page).getAttribute("opponent")], [position, "human"]);
});

// The three ways the game is used, in the three engines.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ENGINES, until } from "../support/engines.mjs";
import { gameFrom, MIDGAME, snippets } from "../support/games.mjs";
import { SITE, serveBlog, serveSite } from "../support/server.mjs";

const [site, blog] = [await serveSite(), await serveBlog()];
const disk = mkdtempSync(join(tmpdir(), "kharbga-disk-"));
copyFileSync(join(SITE, "kharbga-offline.html"), join(disk, "game.html"));
after(() => {
  site.close();
  blog.close();
  rmSync(disk, { recursive: true });
});

const snippet = snippets("docs/embedding.md", "html")[0].replace("https://example.org/kharbga/", site.url);
const policy = (sources) => ({ "content-security-policy": `default-src 'none'; script-src ${site.url} ${sources}` });
const ROUTES = {
  "a script from another origin": blog.publish(snippet),
  "the site under a sub-path": site.url,
  "the single file from disk": pathToFileURL(join(disk, "game.html")).href,
  "a policy that forbids blob workers and inline styles": blog.publish(snippet, policy("'wasm-unsafe-eval'")),
};
const BOARD = 'document.querySelector("kharbga-game")';

async function click(browser, house) {
  const box = await until(house, () =>
    browser.evaluate(`(() => {
      const button = ${BOARD}?.shadowRoot?.querySelector("[data-house=${house}]");
      button?.scrollIntoView({ block: "center" });
      // A board that has just appeared takes no tap.
      return button?.getAnimations().length === 0 && button.getBoundingClientRect().toJSON();
    })()`),
  );
  assert.ok(box.width > 30 && Math.abs(box.width - box.height) < 1, JSON.stringify(box));
  await browser.click(box.x + box.width / 2, box.y + box.height / 2);
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const browser = await launch();
    t.after(browser.close);

    for (const [route, url] of Object.entries(ROUTES)) {
      await t.test(`plays a turn against the computer by ${route}`, async () => {
        await browser.goto(url);
        await click(browser, "c4");
        await click(browser, "e4");
        await until("the answer", () => browser.evaluate(`${BOARD}.game.history().length === 4`));
        assert.deepEqual(await browser.evaluate(`${BOARD}.game.state().dogs.attacker`), ["c4", "e4"]);
      });
    }

    await t.test("says what to allow under a policy that forbids WebAssembly", async () => {
      await browser.goto(blog.publish(snippet, policy("")));
      const message = await until("a message", () =>
        browser.evaluate(`${BOARD}.shadowRoot.querySelector(".problems").textContent`),
      );
      assert.match(message, /'wasm-unsafe-eval'/);
    });

    await t.test("gives an error the record's line, and no other", async () => {
      await browser.goto(blog.publish(snippet));
      const lineOf = (call) =>
        browser.evaluate(`(() => { try { ${call} } catch (error) { return String(error.line); } })()`);
      assert.equal(await lineOf('Kharbga.Game.fromRecord("\\n\\nd4")'), "3");
      assert.equal(await lineOf('new Kharbga.Game().place("d4")'), "undefined");
    });

    await t.test("thinks in a worker, and answers a seed as Node does", async () => {
      const program = `let answers = 0;
        window.Worker = class extends Worker {
          constructor(url) { super(url); this.addEventListener("message", () => answers++); }
        };
        Promise.all([undefined, "${MIDGAME}"].map((position) => new Kharbga.Game({ position }).think({ level: 6, seed: 3 })))
          .then((results) => { window.done = JSON.stringify({ results, inWorker: answers > 0 }); });`;
      await browser.goto(blog.publish(`${snippet}<script>${program}</script>`));
      const results = [undefined, MIDGAME].map((position) => gameFrom(position).search({ level: 6, seed: 3 }));
      assert.deepEqual(JSON.parse(await until("the search", () => browser.evaluate("window.done"))), {
        results,
        inWorker: true,
      });
    });
  });
}

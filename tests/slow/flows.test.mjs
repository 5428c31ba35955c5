// The site's main flows in the three engines, also where sharing, downloads and the clipboard are absent or refuse.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Game } from "kharbga";
import { ENGINES, until } from "../support/engines.mjs";
import { LAST_DOG } from "../support/games.mjs";
import { SITE, serveSite } from "../support/server.mjs";

const BOARD = 'document.querySelector("kharbga-game")';
const replace = (object, name, value) =>
  `Object.defineProperty(${object}, "${name}", { value: ${value}, configurable: true });`;
const REFUSAL = '() => Promise.reject(new DOMException("", "NotAllowedError"))';
const NO_COMMAND = replace("document", "execCommand", "() => false");
/** What an app's built-in browser does with a download: nothing. */
const SILENT = replace("HTMLAnchorElement.prototype", "click", "function () { window.offered = this; }");
const ABSENT = `${replace("navigator", "share")}${replace("navigator", "clipboard")}
  delete HTMLAnchorElement.prototype.download;`;
const REFUSING = `${replace("navigator", "share", REFUSAL)}${replace("navigator", "canShare", "() => true")}
  ${replace("navigator", "clipboard", `{ writeText: ${REFUSAL} }`)}${SILENT}`;

/** A person at the site, who clicks only what is in view and uncovered. */
function player(browser) {
  const run = (code) => browser.evaluate(`(() => { ${code} })()`);
  const find = (selector) =>
    `(document.querySelector("${selector}") ?? ${BOARD}?.shadowRoot?.querySelector("${selector}"))`;
  const read = (selector, property) => until(selector, () => browser.evaluate(`${find(selector)}?.${property}`));
  const click = async (selector) => {
    const { x, y } = await until(selector, () =>
      run(`const control = ${find(selector)};
        if (!control) return;
        control.scrollIntoView({ block: "center" });
        const box = control.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return control.contains(control.getRootNode().elementFromPoint(x, y)) && { x, y };`),
    );
    await browser.click(x, y);
  };
  const go = async (hash) => {
    await run(`if (location.hash === "${hash}") return;
      location.hash = "${hash}";
      return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));`);
    await read("main:not([aria-busy]) section", "localName");
  };
  return {
    run,
    read,
    click,
    go,
    press: (action) => click(`[data-action=${action}]`),
    sees: (text) => until(text, () => browser.evaluate(`document.body.innerText.includes("${text}")`)),
    steps: (count) =>
      until(`${count} steps`, () =>
        run(`const steps = ${BOARD}?.game?.history().map((step) => step.notation);
          return steps?.length === ${count} && steps;`),
      ),
    /** What the system's clipboard holds, by pasting it into the form that opens a game. */
    async pasted() {
      await go("#/open");
      await click("[name=text]");
      await browser.paste();
      return read("[name=text]", "value");
    },
  };
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "kharbga-downloads-"));
    const [browser, site] = [await launch(folder), await serveSite()];
    t.after(async () => {
      await browser.close();
      site.close();
      rmSync(folder, { recursive: true });
    });
    const { run, read, click, go, press, sees, steps, pasted } = player(browser);
    const stepsIn = (record) =>
      Game.fromRecord(record)
        .history()
        .map((step) => step.notation);
    const reload = async (changes = "") => {
      await browser.reload();
      await read("main h1", "textContent");
      await run(changes);
    };
    const openShare = async () => {
      await go("#/");
      await press("turn-bar");
      await press("share");
      return read("[name=link]", "value");
    };
    /** WebKit's driver cannot answer the dialog that a download opens, so there the file is read from the link. */
    const downloaded = async (action, name) => {
      if (engine === "WebKit") await run(`window.offered = undefined; ${SILENT}`);
      await press(action);
      if (engine !== "WebKit")
        return until(name, () => existsSync(join(folder, name)) && readFileSync(join(folder, name), "utf8"));
      assert.equal(await until(name, () => browser.evaluate("window.offered?.download")), name);
      return browser.evaluate("fetch(window.offered.href).then((response) => response.text())");
    };
    let played;

    await t.test("a game survives a reload", async () => {
      await browser.goto(site.url);
      await click("[data-house=c4]");
      await click("[data-house=e4]");
      played = await steps(4);
      assert.deepEqual(played.slice(0, 2), ["c4", "e4"]);
      await reload();
      assert.deepEqual(await steps(4), played);
    });

    await t.test("it is copied as a link, which opens", async () => {
      const link = await openShare();
      await press("copy-link");
      await sees("Copied.");
      assert.equal(await pasted(), link);
      await browser.goto("about:blank");
      await browser.goto(link);
      assert.deepEqual(await steps(4), played);
    });

    await t.test("it is saved as a file, which opens", async () => {
      await openShare();
      const today = new Date().toLocaleDateString("sv");
      const record = await downloaded("save-file", `You-Jerboa-${today}.kharbga`);
      writeFileSync(join(folder, "received.kharbga"), record);
      await go("#/open");
      await browser.choose("[name=file]", join(folder, "received.kharbga"));
      assert.deepEqual(await steps(4), played);
    });

    await t.test(
      "with no sharing, downloads or clipboard, a file's text is offered at once, and is copied",
      async () => {
        await reload(ABSENT);
        await openShare();
        await read("[name=link]", "value");
        assert.equal(await run('return document.querySelectorAll("[data-action=send]").length'), 0);
        await press("save-file");
        await sees("cannot download");
        await press("copy-saved");
        await sees("Copied.");
        assert.deepEqual(stepsIn(await pasted()), played);
      },
    );

    await t.test("when all three refuse, a file is left selected and a picture is shown", async () => {
      await reload(REFUSING + NO_COMMAND);
      await openShare();
      await press("save-file");
      await press("other-ways");
      await press("share-saved");
      await sees("would not send");
      await press("copy-saved");
      await sees("copy it by hand");
      const selected =
        "const box = document.activeElement; return box.value.slice(box.selectionStart, box.selectionEnd)";
      assert.deepEqual(stepsIn(await run(selected)), played);
      await click(".saving [data-action=close]");
      await press("save-picture");
      await press("other-ways");
      assert.ok((await read(".saving img", "naturalWidth")) >= 1000);
    });

    await t.test("a game is played to its end", async () => {
      await go("#/open");
      await run(`document.querySelector("[name=text]").value = "${LAST_DOG}"`);
      await press("open");
      await press("play-on");
      await read("[data-action=share]", "textContent");
      await click("[data-house=g4]");
      await click("[data-house=f4]");
      assert.equal(await read("kharbga-game", "game.state().outcome?.winner"), "attacker");
    });

    await t.test("a turn for a friend is copied when the sheet and the clipboard refuse", async () => {
      await reload(REFUSING);
      await go("#/invite");
      await press("invite-links");
      await click("[data-house=b2]");
      await click("[data-house=b3]");
      await press("send-turn");
      await sees("The link is copied");
      await pasted();
      await press("open");
      assert.deepEqual(await steps(2), ["b2", "b3"]);
    });

    await t.test("with the server gone, the site reloads and gives the game as one file", async () => {
      await go("#/menu");
      await sees("Ready for use offline");
      site.close();
      await reload();
      const file = await downloaded("single-file", "kharbga-offline.html");
      assert.equal(file, readFileSync(join(SITE, "kharbga-offline.html"), "utf8"));
    });
  });
}

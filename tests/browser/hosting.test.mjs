// The static site: offline, updates, and the page that makes snippets.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blog,
  board,
  goTo,
  openSite,
  positionOf,
  press,
  says,
  stepsOf,
  tap,
  untilSteps,
  visit,
} from "../support/chromium.mjs";
import { CHAIN, projectFile } from "../support/games.mjs";
import { serveSite } from "../support/server.mjs";

async function installed(t) {
  const server = await serveSite();
  t.after(server.close);
  const page = await visit(server.url, { serviceWorkers: "allow" });
  await page.waitForFunction("navigator.serviceWorker.controller");
  return { server, page };
}

test("it is installable, and after one visit works with the server gone", async (t) => {
  const { server, page } = await installed(t);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch("manifest.webmanifest")).json();
    return Promise.all(icons.map(async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width));
  });
  assert.deepEqual(sizes, [192, 512, 512]);

  server.close();
  await page.goto(`${server.url}index.html?from=messenger`);
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  await goTo(page, "#/puzzles/1");
  await says(page, "You are the");
});

test("a new version takes over without losing the game in progress", async (t) => {
  const { server, page } = await installed(t);
  await tap(page, "c4");
  server.overrides.set("app.js", `window.release = 2;${projectFile("dist/site/app.js")}`);
  server.overrides.set(
    "service-worker.js",
    projectFile("dist/site/service-worker.js").replace(/version:"\w+"/, 'version:"next"'),
  );
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await page.waitForSelector("[data-banner=updated]");
  assert.equal(await page.evaluate("window.release"), undefined);
  await press(page, "reload");
  await page.waitForFunction("window.release === 2");
  await says(page, "Place the second dog");
  assert.deepEqual(await stepsOf(page), ["c4"]);
  assert.equal((await page.evaluate("caches.keys()")).length, 1);
});

test("the embed page shows the chosen options, and its snippets work on another site", async () => {
  const page = await openSite("#/embed", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.selectOption("select[name=lang]", "fr");
  await page.fill("[name=position]", CHAIN);
  await says(page, "À vous de jouer");
  await press(page, "copy-snippet");
  await page.getByText("Copied.").waitFor();
  const scripted = await visit(blog.publish(await page.evaluate("navigator.clipboard.readText()")));
  await says(scripted, "À vous de jouer");
  assert.equal(await positionOf(scripted), CHAIN);

  await page.selectOption("[name=kind]", "replay");
  const record = '[Attacker "<b>&amp;"] c4,e4';
  await page.fill("[name=record]", record);
  for (const method of ["script", "iframe"]) {
    await page.selectOption("[name=method]", method);
    const frame = (await visit(blog.publish(await page.inputValue("[name=snippet]")))).frames().pop();
    assert.equal(await board(frame).getAttribute("record"), record);
    await frame.getByText("<b>&amp;").waitFor();
  }
});

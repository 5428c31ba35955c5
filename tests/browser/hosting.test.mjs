// The static site on hosts of every habit: offline, updates, and the page that makes snippets.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assembleSite, compileSite } from "../../scripts/site.mjs";
import {
  blog,
  board,
  download,
  goTo,
  house,
  openSite,
  positionOf,
  press,
  says,
  stepsOf,
  tap,
  untilSteps,
  visit,
} from "../support/chromium.mjs";
import { until } from "../support/engines.mjs";
import { CHAIN, projectFile } from "../support/games.mjs";
import { HABITS, MISSING, serveHost } from "../support/host.mjs";
import { SITE } from "../support/server.mjs";

const parts = await compileSite();
/** A version whose styles, live script and frame say which it is. Its app differs, since it names that live script. */
function version(number) {
  const fixed = new Map(parts.fixed).set("embed.js", `${parts.fixed.get("embed.js")};window.frame=${number};`);
  const live = `window.live=${number};${parts.live}`;
  return assembleSite({ ...parts, live, fixed, styles: `${parts.styles}:root{--release:${number}}` });
}
const [FIRST, SECOND] = [await version(1), await version(2)];
const fileOf = (files, pattern) => [...files.keys()].find((name) => pattern.test(name));
for (const [index, files] of [FIRST, SECOND].entries()) {
  const app = fileOf(files, /^app-/);
  files.set(app, `window.release=${index + 1};${files.get(app)}`);
}

/** A page in place of a script is an error that no script can catch first. */
const IGNORE_PAGE_AS_SCRIPT = `addEventListener("error", (e) => e.message.includes("'<'") && e.preventDefault())`;
const readiness = (page, state) => page.waitForSelector(`[data-offline=${state}]`);
const runs = (page, number) => page.waitForFunction(`window.release === ${number}`);
const cacheCount = (page) => page.evaluate("caches.keys().then((names) => names.length)");
const comeBack = (page) => page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');

async function opened(t, files, habit, { address = "", serviceWorkers = "allow" } = {}) {
  const host = await serveHost(files, habit);
  t.after(host.close);
  const page = await visit(`${host.url}${address}#/menu`, { serviceWorkers, before: IGNORE_PAGE_AS_SCRIPT });
  await retireIdleWorkers(page);
  return { host, page };
}

/** Chromium stops an idle worker, which lets the one that is waiting take over; but not while a debugger is attached. */
async function retireIdleWorkers(page) {
  const session = await page.context().newCDPSession(page);
  const statuses = new Map();
  const withStatus = (wanted) => [...statuses.keys()].findLast((id) => statuses.get(id) === wanted);
  const retire = () =>
    withStatus("installed") &&
    session.send("ServiceWorker.stopWorker", { versionId: withStatus("activated") }).catch(() => {});
  session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
    if (withStatus("installed")) setTimeout(retire, 2000).unref();
  });
  await session.send("ServiceWorker.enable");
}

async function installed(t, habit, address) {
  const { host, page } = await opened(t, FIRST, habit, { address });
  await readiness(page, "ready");
  return { host, page };
}

/** Looks for a new worker, and gives the state that it ends in. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

test("it is installable, and after one visit works with the server gone", async (t) => {
  const { host, page } = await installed(t);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  host.down = true;
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch("manifest.webmanifest")).json();
    return Promise.all(icons.map(async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width));
  });
  assert.deepEqual(sizes, [192, 512, 512]);

  await page.goto(`${host.url}index.html?from=messenger`);
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  await goTo(page, "#/puzzles/1");
  await says(page, "You are the");
  await goTo(page, "#/menu");
  await readiness(page, "ready");
  const file = await download(page, "single-file");
  assert.deepEqual([file.name, String(file.bytes)], ["kharbga-offline.html", FIRST.get("kharbga-offline.html")]);
});

for (const [name, habit] of Object.entries(HABITS)) {
  test(`the site and its frame work offline from a host that ${name}`, async (t) => {
    const { host, page } = await installed(t, habit, "index.html");
    // An installed app opens an address that the host has.
    const { start_url } = await page.evaluate(() =>
      fetch(document.querySelector("link[rel=manifest]").href)
        .then((response) => response.json())
        .catch(() => ({ start_url: "index.html" })),
    );
    assert.match(await (await fetch(host.url + start_url)).text(), /kharbga-relays/);
    host.down = true;
    await page.reload();
    await runs(page, 1);
    for (const address of ["embed", "embed.html"]) {
      await page.goto(`${host.url}${address}#level=2`);
      await house(page, "c4").waitFor();
    }
  });
}

test("a copy that cannot be made says so, and can be tried again", async (t) => {
  const withoutLive = new Map([...FIRST].filter(([name]) => !/^live-|offline/.test(name)));
  const { host, page } = await opened(t, withoutLive, HABITS["answers a missing file with the site"]);
  await readiness(page, "failed");
  assert.equal(await cacheCount(page), 0);
  await press(page, "single-file");
  await page.getByText("The file could not be fetched").waitFor();
  host.files = FIRST;
  await press(page, "retry-offline");
  await readiness(page, "ready");
});

test("a cache that something else has emptied is filled again, at a visit or on coming back to the page", async (t) => {
  const { host, page } = await installed(t);
  const empty = () =>
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))");
  for (const next of [() => page.reload(), () => comeBack(page)]) {
    host.down = true;
    await empty();
    await comeBack(page);
    await readiness(page, "failed");
    host.down = false;
    await next();
    await readiness(page, "ready");
    await until("the extras", () => page.evaluate('caches.match("kharbga-offline.html").then(Boolean)'));
    host.down = true;
    await page.reload();
    await readiness(page, "ready");
  }
});

test("the host's change of relays reaches a visitor who has the site installed", async (t) => {
  const { host, page } = await installed(t);
  host.files = new Map(FIRST).set("index.html", FIRST.get("index.html").replace("wss://", "wss://own."));
  await until("the new relays", async () => {
    await page.reload();
    await readiness(page, "ready");
    return (await page.getAttribute("meta[name=kharbga-relays]", "content")).startsWith("wss://own.");
  });
});

test("a new version takes over without losing the game in progress, or the scripts of a page left open", async (t) => {
  const { host, page } = await installed(t);
  await goTo(page, "#/");
  await tap(page, "c4");
  const leftOpen = await visit(`${host.url}#/invite`, { context: page.context() });
  host.files = SECOND;
  // The browser merges a look for updates with one that the other page has under way.
  await until("the new version", async () => {
    await comeBack(page);
    return page.isVisible("[data-banner=updated]");
  });
  assert.equal(await page.evaluate("window.release"), 1);
  await press(page, "reload");
  await runs(page, 2);
  await says(page, "Place the second dog");
  assert.deepEqual(await stepsOf(page), ["c4"]);
  assert.equal(await page.locator("[data-banner]").count(), 0);

  await leftOpen.waitForSelector("[data-banner=updated]");
  await leftOpen.evaluate("window.WebSocket = class extends EventTarget { close() {} }");
  await page.evaluate("window.WebSocket = class extends EventTarget { close() {} }");
  await press(leftOpen, "invite-live");
  await leftOpen.waitForSelector(".qr");
  assert.equal(await leftOpen.evaluate("window.live"), 1);
  await leftOpen.close();
  await until("the old cache to go", async () => {
    await comeBack(page);
    return (await cacheCount(page)) === 1;
  });
});

test("with no worker, a page whose live script has left the host offers the new version", async (t) => {
  for (const habit of [undefined, HABITS["answers a missing file with the site"]]) {
    const { host, page } = await opened(t, FIRST, habit, { serviceWorkers: "block" });
    await goTo(page, "#/menu");
    await page.getByText("Invite a friend").last().click();
    host.files = SECOND;
    await press(page, "invite-live");
    await press(page, "reload");
    await runs(page, 2);
  }
});

const [app, live, engine] = [/^app-/, /^live-/, /^engine-/].map((pattern) => fileOf(SECOND, pattern));
const partWith = (text) => [...SECOND.keys()].find((name) => /^part-/.test(name) && SECOND.get(name).includes(text));

test("a new worker among old, missing or half-sent files pins none of them", async (t) => {
  const { host, page } = await installed(t);
  const mixtures = [
    ["index.html", FIRST.get("index.html")],
    [app, undefined],
    [app, SECOND.get(app).slice(0, -100)],
    [partWith('"take-opening",'), undefined],
    [engine, SECOND.get(engine).subarray(0, 100_000)],
    [live, SECOND.get("index.html")],
  ];
  for (const [name, content] of mixtures) {
    host.files = new Map(SECOND).set(name, content);
    assert.equal(await update(page), "redundant", name);
  }
  await page.reload();
  await runs(page, 1);
  await readiness(page, "ready");

  host.files = new Map(SECOND).set("embed.js", FIRST.get("embed.js"));
  await until("the update", async () => (await update(page)) === "activated");
  await page.reload();
  await runs(page, 2);
  host.files = SECOND;
  for (const down of [false, true]) {
    host.down = down;
    await page.goto(`${host.url}embed.html`);
    assert.equal(await page.evaluate("window.frame"), 2);
  }
});

test("a visitor's worker gets the new version, past a cache that holds the old files", async (t) => {
  const { host, page } = await installed(t);
  host.files = SECOND;
  host.habit = (name, serve, query) => (query || name === "service-worker.js" ? serve(name) : serve(name, FIRST));
  await page.reload();
  await runs(page, 1);
  await until("the update", async () => {
    await update(page);
    return page.evaluate(`caches.match("${app}").then(Boolean)`);
  });
  host.down = true;
  await page.reload();
  await runs(page, 2);
  await readiness(page, "ready");
  await until("the old cache to go", async () => (await cacheCount(page)) === 1);
});

const STALE = new Map(SECOND).set("index.html", FIRST.get("index.html"));
const BLOCK_STORAGE = `for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } })`;

async function showsSecond(page) {
  await page.waitForSelector(".menu-tiles");
  const versions = '[window.release, getComputedStyle(document.body).getPropertyValue("--release"), location.hash]';
  assert.deepEqual(await page.evaluate(versions), [2, "2", "#/menu"]);
}

test("a stale page whose script has left the host leads to the current version, with its styles", async (t) => {
  const cached = (name, serve, query) => serve(name, query ? SECOND : STALE);
  for (const habit of [
    cached,
    (name, serve, query) => cached(serve(name) === MISSING ? "" : name, serve, query),
    (name, serve, query) => (name === "" ? { redirect: "../kharbga" } : cached(name ?? "", serve, query)),
    (name, serve, query) => (name === app && !query ? MISSING : serve(name)),
  ]) {
    const { page } = await opened(t, SECOND, habit, { serviceWorkers: "block" });
    await showsSecond(page);
  }
});

test("so does a page in the browser's own cache, with storage blocked", async (t) => {
  const host = await serveHost(FIRST, (name, serve) =>
    name ? serve(name) : { ...serve(name), headers: { "cache-control": "max-age=31536000" } },
  );
  t.after(host.close);
  const page = await visit(`${host.url}?from=post#/menu`, { before: BLOCK_STORAGE });
  await runs(page, 1);
  await page.goto("about:blank");
  host.files = SECOND;
  await page.goto(`${host.url}?from=post#/menu`);
  await showsSecond(page);
  assert.match(page.url(), /\?from=post&fresh=/);
});

test("if one reload does not bring the script, the page stops and says that it could not be loaded", async (t) => {
  for (const dropsQuery of [false, true]) {
    let pages = 0;
    const host = await serveHost(STALE, (name, serve, query) => {
      if (dropsQuery && query) return { redirect: `./${name}` };
      if (name === "") pages++;
      return serve(name);
    });
    t.after(host.close);
    const page = await visit(`${host.url}#/menu`, { before: BLOCK_STORAGE });
    await page.getByRole("alert").getByText("The game could not be loaded").waitFor();
    await page.waitForTimeout(500);
    assert.deepEqual([pages, await page.getByText("needs a browser").count()], [2, 0]);
    host.files = SECOND;
    await page.reload();
    await showsSecond(page);
  }
});

test("a browser that cannot parse the script is told what it needs, with no reload", async (t) => {
  const host = await serveHost(new Map(SECOND).set(app, "syntax of the future"));
  t.after(host.close);
  const page = await visit(host.url, { before: 'addEventListener("error", (event) => event.preventDefault())' });
  await page.waitForTimeout(500);
  assert.deepEqual([page.url(), await page.getByText("needs a browser").count()], [host.url, 1]);
});

test("on a host that takes the folder's last slash away, the site runs, and says that it needs the network", async (t) => {
  const { host, page } = await opened(t, FIRST, (name, serve) =>
    name === "" ? { redirect: "../kharbga" } : serve(name ?? ""),
  );
  await readiness(page, "unavailable");
  assert.equal(page.url(), `${host.url.slice(0, -1)}#/menu`);
  assert.equal(String((await download(page, "single-file")).bytes), FIRST.get("kharbga-offline.html"));
});

test("the first screen needs neither the other screens nor the other languages, which follow by themselves", async (t) => {
  const later = [partWith('"take-opening",'), partWith("Sur votre site")];
  const asked = [];
  const host = await serveHost(SECOND, (name, serve) => {
    asked.push(name);
    return later.includes(name) ? MISSING : serve(name);
  });
  t.after(host.close);
  const page = await visit(host.url);
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  await until("the rest", () => later.every((name) => asked.includes(name)));

  await goTo(page, "#/puzzles");
  await page.getByText("The game could not be loaded").waitFor();
  await page.goBack();
  await untilSteps(page, 4);
  await goTo(page, "#/puzzles");
  host.habit = (name, serve) => serve(name);
  await press(page, "reload");
  await page.getByText("Puzzle of the day").waitFor();
});

test("an engine or a language that does not arrive is told in the visitor's language, and a reload mends it", async (t) => {
  for (const lost of [engine, partWith("Sur votre site")]) {
    const host = await serveHost(SECOND, (name, serve) => (name === lost ? MISSING : serve(name)));
    t.after(host.close);
    const page = await visit(host.url, { locale: "fr" });
    await page.getByText("Le jeu n’a pas pu être chargé").waitFor();
    // A host that does not know the type of a .wasm file serves as well.
    host.habit = (name, serve) => ({ ...serve(name), ...(name === engine && { type: undefined }) });
    await press(page, "reload");
    await tap(page, "c4", "e4");
    await untilSteps(page, 4);
  }
});

test("kharbga.js is offered by the site, and by a copy that was unpacked on disk", async () => {
  for (const page of [await openSite("#/embed"), await visit(`${pathToFileURL(join(SITE, "index.html"))}#/embed`)]) {
    const { name, bytes } = await download(page, "script-file");
    assert.equal(name, "kharbga.js");
    assert.ok(String(bytes) === projectFile("dist/kharbga.js"));
  }
});

test("a snippet names a CDN only in a build that has been published", async (t) => {
  const snippetOf = async (published) => {
    const host = await serveHost(await assembleSite({ ...parts, published }));
    t.after(host.close);
    const page = await visit(`${host.url}#/embed`);
    return { page, own: host.url, read: () => page.inputValue("[name=snippet]") };
  };
  const local = await snippetOf({});
  assert.ok((await local.read()).includes(`src="${local.own}kharbga.js"`));
  assert.equal(await local.page.isVisible("[name=cdn]"), false);

  const { page, own, read } = await snippetOf({ cdn: "https://cdn.example.org/kharbga@1.0.0/dist/" });
  assert.ok((await read()).includes('src="https://cdn.example.org/kharbga@1.0.0/dist/kharbga.js"'));
  await page.selectOption("[name=method]", "iframe");
  assert.ok((await read()).includes(`src="${own}embed.html`));
  await page.selectOption("[name=method]", "script");
  await page.uncheck("[name=cdn]");
  assert.ok((await read()).includes(`src="${own}kharbga.js"`));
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

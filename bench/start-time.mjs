// How soon the built game takes a first tap on a slow phone: on the site and on a post, new and cached.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { listen, TYPES } from "../scripts/serve.mjs";
import { root } from "../scripts/shell.mjs";
import { launchChromium } from "../tests/support/browsers.mjs";
import { median } from "./median.mjs";

const ROUNDS = 7;
const SLOWDOWN = 4;
/** 1.6 Mbit/s, and 150 ms for each request. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const POST = `<!doctype html><meta name="viewport" content="width=device-width">
<script src="kharbga.js"></script><kharbga-game></kharbga-game>`;
const PAGES = { "the site": "index.html", "kharbga.js on a post": "post.html" };

/** Taps as soon as the board has a free house, and gives the time of the frame that follows. */
const TAP = `window.firstTap = (async () => {
  const freeHouse = () => document.querySelector("kharbga-game")?.shadowRoot?.querySelector("[data-marks~=open]");
  while (!freeHouse()) await new Promise((resume) => setTimeout(resume, 10));
  const taken = new Promise((resume) => addEventListener("kharbga-step", resume));
  freeHouse().click();
  await taken;
  await new Promise(requestAnimationFrame);
  return performance.now();
})()`;

/** Serves a site as a static host would: gzipped, and to be cached for a while.
 * @param {string} folder */
function host(folder) {
  const zipped = new Map([["/post.html", gzipSync(POST)]]);
  return listen(({ url = "" }, response) => {
    try {
      const body = zipped.get(url) ?? gzipSync(readFileSync(join(folder, url)));
      zipped.set(url, body);
      const type = TYPES[extname(url)] ?? "application/octet-stream";
      response
        .writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  }, 0);
}

/** @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @returns {Promise<number[]>} milliseconds on a first visit, and on a second */
async function twoVisits(browser, url) {
  const context = await browser.newContext({
    locale: "ar",
    viewport: { width: 360, height: 740 },
    serviceWorkers: "block",
  });
  await context.addInitScript(TAP);
  const times = [];
  while (times.length < 2) {
    const page = await context.newPage();
    const phone = await context.newCDPSession(page);
    await phone.send("Network.enable");
    await phone.send("Network.emulateNetworkConditions", NETWORK);
    await phone.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(url, { waitUntil: "commit" });
    times.push(Number(await page.evaluate("window.firstTap")));
    await page.close();
  }
  await context.close();
  return times;
}

/** @param {string} [otherSite] the folder of a site to take turns with */
export async function benchStart(otherSite) {
  const hosts = await Promise.all([join(root, "dist/site"), ...(otherSite ? [otherSite] : [])].map(host));
  const browser = await launchChromium();
  const rows = [];
  for (const [name, path] of Object.entries(PAGES)) {
    /** @type {number[][][]} by round, host and visit */
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds[round] = [];
      for (const { port } of hosts) rounds[round].push(await twoVisits(browser, `http://127.0.0.1:${port}/${path}`));
    }
    for (const [visit, kind] of ["first", "cached"].entries()) {
      const ms = Math.round(median(rounds.map(([ours]) => ours[visit])));
      const ratio = otherSite && median(rounds.map(([ours, theirs]) => ours[visit] / theirs[visit])).toFixed(2);
      rows.push({ page: name, visit: kind, "ms to the first tap": ms, ...(ratio && { "this/other": ratio }) });
    }
  }
  console.table(rows);
  await browser.close();
  for (const server of hosts) server.close();
}

// The site's timings in Chromium: smoothness on a slow phone, and how soon a search stops.
import { join } from "node:path";
import { listen, sendFile } from "../scripts/serve.mjs";
import { root } from "../scripts/shell.mjs";
import { launchChromium } from "../tests/support/browsers.mjs";

const LONG_CHAIN = "sSSSssS/sSSsSsS/SsssSsS/sSs1ssS/SssSsSS/sSSsssS/SsssSSS";
const SLOWDOWN = 4;

/** Lets the computer play the chain, and lists the tasks that the browser reports as long, from its first step on. */
const ANIMATE = `(async () => {
  const board = document.createElement("kharbga-game");
  for (const [name, value] of [["opponent", "human"], ["sound", ""], ["position", "${LONG_CHAIN}"]]) board.setAttribute(name, value);
  document.querySelector("main").replaceChildren(board);
  await new Promise((resume) => setTimeout(resume, 1000));
  let [long, began] = [[], 0];
  board.addEventListener("kharbga-step", () => { began ||= performance.now(); });
  new PerformanceObserver((list) => long.push(...list.getEntries())).observe({ type: "longtask" });
  const rested = new Promise((resume) => board.addEventListener("kharbga-show", resume));
  for (const [name, value] of [["side", "defender"], ["level", "5"], ["opponent", "computer"]]) board.setAttribute(name, value);
  await rested;
  long = long.filter((task) => task.startTime + task.duration >= began);
  return board.shownStep + " steps, tasks over 50 ms: " + (long.map((task) => task.duration + " ms").join(", ") || "none");
})()`;

/** The worker takes messages in order, so the answer to a tiny search shows that the long one has stopped. */
const CANCEL = `(async () => {
  const game = new (document.querySelector("kharbga-game").game.constructor)();
  let slowest = 0;
  for (let round = 0; round < 20; round++) {
    const stop = new AbortController();
    game.think({ timeMs: 60000, signal: stop.signal }).catch(() => {});
    await new Promise((resume) => setTimeout(resume, 150 + round));
    const started = performance.now();
    stop.abort();
    await game.think({ nodes: 1 });
    slowest = Math.max(slowest, performance.now() - started);
  }
  return slowest.toFixed(0) + " ms";
})()`;

/** Fills the storage with copies of one long game, and times drawing the list. */
const listGames = (/** @type {number} */ count) => `(async () => {
  const game = new (document.querySelector("kharbga-game").game.constructor)();
  while (!game.state().outcome) for (const step of game.search({ seed: 1 }).steps) game.play(step);
  for (let updated = 0; updated < ${count}; updated++)
    localStorage.setItem("kharbga:game:" + updated, JSON.stringify({ version: 1, record: game.record(), updated }));
  const visit = (hash) => new Promise((resume) => { addEventListener("hashchange", resume, { once: true }); location.hash = hash; });
  const times = [];
  for (let round = 0; round < 5; round++) {
    const started = performance.now();
    await visit("#/games");
    times.push(performance.now() - started);
    await visit("#/");
  }
  return times.sort((first, second) => first - second)[2].toFixed(0) + " ms";
})()`;

const server = await listen((request, response) => sendFile(join(root, "dist/site"), request.url ?? "/", response), 0);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
await page.goto(`http://127.0.0.1:${server.port}/`);
await page.click("[data-house=c4]");
// The other screens load a second after the first.
await page.waitForTimeout(1500);
console.log(`Cancelling a search, slowest of 20: ${await page.evaluate(CANCEL)}`);
for (const count of [20, 500, 2000])
  console.log(`My games with ${count} games, median of 5: ${await page.evaluate(listGames(count))}`);
const session = await page.context().newCDPSession(page);
await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
console.log(`A chain at ${SLOWDOWN}× CPU throttling: ${await page.evaluate(ANIMATE)}`);
await browser.close();
server.close();

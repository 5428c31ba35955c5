// How long a turn takes from one player's last tap to the other's screen, through a relay on loopback.
import { join } from "node:path";
import { listen, sendFile } from "../scripts/serve.mjs";
import { root } from "../scripts/shell.mjs";
import { launchChromium } from "../tests/support/browsers.mjs";
import { startRelay } from "../tests/support/relay.mjs";
import { median } from "./median.mjs";

const TURNS = 20;
const BOARD = 'document.querySelector("kharbga-game")';
/** Resolves at the first frame after the friend's step has reached the board. */
const LISTEN = `window.arrived = new Promise((resume) =>
  ${BOARD}.addEventListener("kharbga-step", () => requestAnimationFrame(() => resume(Date.now())), { once: true })); 0`;
const PLAY = `(() => {
  const tap = () => ${BOARD}.shadowRoot.querySelector("[data-house=" + ${BOARD}.game.legalMoves()[0].house + "]").click();
  tap();
  const started = Date.now();
  tap();
  return started;
})()`;

const relay = await startRelay();
const server = await listen((request, response) => sendFile(join(root, "dist/site"), request.url ?? "/", response), 0);
const browsers = await Promise.all([0, 1].map(() => launchChromium()));
const pages = await Promise.all(browsers.map((browser) => browser.newPage({ viewport: { width: 360, height: 640 } })));
const [host, guest] = pages;
await host.addInitScript(`localStorage.setItem("kharbga:far", '{"version":1,"relays":["${relay.url}"]}')`);
await host.goto(`http://127.0.0.1:${server.port}/#/invite`);
await host.click("[data-action=invite-live]");
await guest.goto(await host.inputValue("[name=link]"));
await guest.click("[data-action=join-live]");
for (const page of pages) await page.waitForSelector("[data-present=true]");

const times = [];
for (let turn = 0; turn < TURNS; turn++) {
  const [mover, other] = turn % 2 ? [guest, host] : pages;
  await other.evaluate(LISTEN);
  const started = Number(await mover.evaluate(PLAY));
  times.push(Number(await other.evaluate("window.arrived")) - started);
  await other.waitForTimeout(700);
}
console.log(
  `A live turn on the other screen, of ${TURNS}: median ${median(times)} ms, slowest ${Math.max(...times)} ms`,
);
await Promise.all(browsers.map((browser) => browser.close()));
await relay.stop();
server.close();

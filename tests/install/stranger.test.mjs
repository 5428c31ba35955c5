// A clean clone of the last commit, built as a stranger would with the oldest Rust and with the newest.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { listen } from "../../scripts/serve.mjs";
import { tapQuickly, visit } from "../support/chromium.mjs";
import { projectFile, selfPlay } from "../support/games.mjs";
import { strangersClone } from "../support/stranger.mjs";

const OLDEST = `${/rust-version = "(.*)"/.exec(projectFile("Cargo.toml"))[1]}.0`;
const { version } = JSON.parse(projectFile("package.json"));
const run = async (clone, program, ...args) => (await promisify(execFile)(program, args, clone)).stdout;

/** Runs `npm start`, and gives the address that it prints. */
async function start(t, { cwd, env }) {
  const server = spawn("npm", ["start"], { cwd, env: { ...env, PORT: "0" }, detached: true });
  let log = "";
  server.stderr.on("data", (text) => {
    log += text;
  });
  for await (const line of createInterface(server.stdout)) {
    const port = /Kharbga is at http:\/\/localhost:(\d+)/.exec(line)?.[1];
    if (!port) continue;
    t.after(() => process.kill(-server.pid));
    return `http://127.0.0.1:${port}/`;
  }
  assert.fail(log);
}

/** Plays to the end against the computer, by taps, with that build's own search choosing them. */
async function playWholeGame(url) {
  const page = await visit(url, { before: `localStorage["kharbga:settings"] = '{"version":1,"speed":"instant"}'` });
  await page.locator("[data-house=c4]").click({ trial: true });
  const nextTurn = async () => {
    const next = await page.waitForFunction(() => {
      const { game } = document.querySelector("kharbga-game");
      if (game.outcome()) return [];
      return game.state().turn === "attacker" && game.search({ level: 4, seed: 1 }).steps;
    });
    return next.jsonValue();
  };
  for (let steps = await nextTurn(); steps.length; steps = await nextTurn())
    for (const step of steps) await tapQuickly(page, step);
  await page.waitForSelector("[data-action=rematch]");
  assert.ok((await page.evaluate('document.querySelector("kharbga-game").game.stepCount()')) > 48);
}

async function buildsAndPlays(t, rust) {
  const clone = strangersClone(t, rust);
  await assert.rejects(run(clone, "micromamba", "--version"), { code: "ENOENT" });
  t.diagnostic((await run(clone, "rustc", "--version")).trim());
  await playWholeGame(await start(t, clone));
  const program = `import { Game } from "kharbga"; const game = new Game();
    while (!game.outcome()) for (const step of game.search({ level: 3, seed: 1 }).steps) game.play(step);
    process.stdout.write(game.record());`;
  assert.equal(await run(clone, process.execPath, "--input-type=module", "-e", program), selfPlay(1).record());
  return clone;
}

test("with the oldest Rust, npm start serves a game that can be played to its end", async (t) => {
  const clone = await buildsAndPlays(t, OLDEST);
  assert.ok((await run(clone, "rustc", "--version")).startsWith(`rustc ${OLDEST}`));
});

test("so it does with the newest, and one command then makes the release", async (t) => {
  const clone = await buildsAndPlays(t, "stable");
  await assert.rejects(run(clone, "npm", "run", "release", "--", "v99.0.0"), /the tag is v99\.0\.0/);
  await run(clone, "npm", "run", "release", "--", `v${version}`);
  const [crate, tarball, zip] = [`kharbga-${version}.crate`, `kharbga-${version}.tgz`, `kharbga-site-${version}.zip`];
  const release = { ...clone, cwd: join(clone.cwd, "release") };
  assert.deepEqual(readdirSync(release.cwd).sort(), [
    crate,
    tarball,
    "kharbga-offline.html",
    zip,
    "kharbga.js",
    "notes.md",
  ]);

  const site = readdirSync(join(clone.cwd, "dist/site")).map((name) => `kharbga/${name}`);
  assert.deepEqual(Object.keys(unzipSync(readFileSync(join(release.cwd, zip)))).sort(), ["kharbga/", ...site].sort());

  const packed = (await run(release, "tar", "-tzf", tarball)).split("\n").map((path) => path.replace("package/", ""));
  for (const page of packed.filter((path) => path.endsWith(".md"))) {
    for (const [, link] of projectFile(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"#]+)/g))
      assert.ok(packed.includes(posix.join(posix.dirname(page), link)), `${page} links to ${link}`);
  }

  // A registry that has no packages, so that the answer does not depend on what has been published.
  const registry = await listen((_, response) => response.writeHead(404).end("{}"), 0);
  t.after(registry.close);
  const published = await run(
    release,
    "npm",
    "publish",
    `./${tarball}`,
    "--dry-run",
    `--registry=http://127.0.0.1:${registry.port}`,
  );
  assert.ok(published.includes(`+ kharbga@${version}`));
});

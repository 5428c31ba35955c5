import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { WASM_FILE } from "../../scripts/bundle.mjs";
import { root } from "../../scripts/shell.mjs";
import { projectFile } from "../support/games.mjs";

test("the embedded script holds none of the site's text or network code, and is ASCII for pages in any encoding", () => {
  const script = projectFile("dist/kharbga.js");
  assert.match(projectFile("dist/site/kharbga-offline.html"), /Puzzle of the day/);
  assert.doesNotMatch(script, /Puzzle of the day|XMLHttpRequest|cookie|WebSocket|nostr|\P{ASCII}/u);
});

test("the module keeps Rust's bounds checks, and names no folder of whoever built it", () => {
  const module = readFileSync(WASM_FILE, "latin1");
  assert.match(module, /index out of bounds/);
  for (const folder of [homedir(), root]) assert.ok(!module.includes(join(folder, sep)), folder);
});

test("a game is made and keeps its text where TextDecoder and TextEncoder are missing, as under jsdom", () => {
  const program = `
    delete globalThis.TextDecoder;
    delete globalThis.TextEncoder;
    const { Game } = await import("./dist/index.js");
    const game = new Game();
    game.setTag("Event", "\\ufeffخربقة é 🐕");
    console.log(JSON.stringify(Game.fromRecord(game.record()).tags().Event));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], { cwd: root });
  assert.equal(JSON.parse(printed), "\ufeffخربقة é 🐕");
});

test("the package has no dependencies, and its types no any", () => {
  assert.equal(JSON.parse(projectFile("package.json")).dependencies, undefined);
  for (const name of [
    "engine/game",
    "engine/types",
    "engine/results",
    "engine/error",
    "element/kharbga-game",
    "element/public",
  ]) {
    assert.doesNotMatch(projectFile(`dist/types/${name}.d.ts`).replace(/\/\*[\s\S]*?\*\//g, ""), /\bany\b/);
  }
});

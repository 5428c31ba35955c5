import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.mjs";
import { projectFile } from "../support/games.mjs";

test("the embedded script is 110 kB gzip at most, and holds none of the site's text", (t) => {
  const script = projectFile("dist/kharbga.js");
  const bytes = gzipSync(script).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 110_000, `${bytes} bytes`);
  assert.match(projectFile("dist/site/kharbga-offline.html"), /Puzzle of the day/);
  assert.doesNotMatch(script, /Puzzle of the day|fetch\(|XMLHttpRequest|cookie|WebSocket|nostr/);
});

test("the package has no dependencies, and its types no any", () => {
  assert.equal(JSON.parse(projectFile("package.json")).dependencies, undefined);
  for (const name of ["engine/game", "engine/types", "engine/error", "element/kharbga-game", "element/public"]) {
    assert.doesNotMatch(projectFile(`dist/types/${name}.d.ts`).replace(/\/\*[\s\S]*?\*\//g, ""), /\bany\b/);
  }
});

test("installing the last commit from git builds it, and it plays", () => {
  const cwd = mkdtempSync(join(tmpdir(), "kharbga-git-"));
  try {
    writeFileSync(join(cwd, "package.json"), "{}");
    execFileSync("npm", ["install", `git+${pathToFileURL(root)}`], { cwd, stdio: "pipe" });
    const program = 'import { Game } from "kharbga"; console.log(new Game().search().steps.length)';
    assert.equal(
      execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd, encoding: "utf8" }),
      "2\n",
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
});

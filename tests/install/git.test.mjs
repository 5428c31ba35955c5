// The package as a git dependency, by the manual's command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { scratch } from "../support/stranger.mjs";

test("installing the last commit from git builds it, and it plays", (t) => {
  const options = { cwd: scratch(t), encoding: "utf8", stdio: "pipe" };
  writeFileSync(join(options.cwd, "package.json"), "{}");
  execFileSync("npm", ["install", "--allow-git=root", `git+${pathToFileURL(root)}`], options);
  const program = 'import { Game } from "kharbga"; console.log(new Game().search().steps.length)';
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", program], options), "2\n");
});

// A contributor's clone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";

const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" });

test("core.autocrlf changes no byte of a checkout", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "kharbga-checkout-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const setting of ["true", "false"])
    git("-c", `core.autocrlf=${setting}`, "checkout-index", "--all", `--prefix=${folder}/${setting}/`);
  const files = git("ls-files", "-z").split("\0").filter(Boolean);
  const bytes = (setting, file) => readFileSync(join(folder, setting, file));
  assert.ok(files.includes("biome.json"));
  assert.deepEqual(
    files.filter((file) => !bytes("true", file).equals(bytes("false", file))),
    [],
  );
});

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { publicNames } from "../support/api.mjs";
import { projectFile } from "../support/games.mjs";

const SNAPSHOT = "tests/data/api.txt";
const names = await publicNames(join(root, "dist"));

// A name is promised for good, so adding one is a decision: run this with KHARBGA_UPDATE=1, and read the change.
test("the public names are those of the snapshot", () => {
  if (process.env.KHARBGA_UPDATE) writeFileSync(join(root, SNAPSHOT), `${names.join("\n")}\n`);
  assert.deepEqual(names, projectFile(SNAPSHOT).trim().split(/\r?\n/));
});

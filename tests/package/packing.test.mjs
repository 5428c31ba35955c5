// What the build does to make the script small must change nothing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inLatinLetters } from "../../scripts/arabic.mjs";
import { PACKED_FILE, UNPACKER_FILE, WASM_FILE } from "../../scripts/bundle.mjs";
import { root } from "../../scripts/shell.mjs";
import { importSource } from "../support/import-source.mjs";

const { unpack, encode, decode } = await importSource(
  'export * from "./www/engine/unpack.ts"; export * from "./www/engine/utf8.ts";',
);
const folder = mkdtempSync(join(tmpdir(), "kharbga-packing-"));
after(() => rmSync(folder, { recursive: true }));

function packed(bytes) {
  const [input, output] = [join(folder, "input"), join(folder, "output")];
  writeFileSync(input, bytes);
  execFileSync(join(root, "target/release/pack"), [input, join(root, "src/eval/weights.bin"), output], {
    stdio: "pipe",
  });
  return readFileSync(output, "base64");
}

test("the module comes back whole, from an unpacker of 4 kB at most", () => {
  assert.ok(readFileSync(WASM_FILE).equals(unpack(readFileSync(PACKED_FILE, "base64"))));
  assert.ok(readFileSync(UNPACKER_FILE).length <= 4096);
});

const noise = createHash("shake256", { outputLength: 20_000 }).update("").digest();
const INPUTS = {
  nothing: Buffer.alloc(0),
  "one byte": Buffer.of(255),
  "a long run, and then every byte": Buffer.concat([Buffer.alloc(100_000), noise.subarray(0, 256).map((_, at) => at)]),
  noise,
  "repeats of every length": Buffer.concat(Array.from({ length: 300 }, (_, length) => noise.subarray(0, length))),
};
for (const [name, input] of Object.entries(INPUTS))
  test(`packing keeps ${name}`, () => assert.ok(input.equals(unpack(packed(input)))));

test("a module that the unpacker has no room for is refused", () => {
  assert.throws(() => packed(Buffer.alloc(2 ** 19)), /too large to pack/);
});

test("every character, and half a pair, crosses as TextEncoder and TextDecoder would have it", () => {
  for (let first = 0; first < 0x110000; first += 0x1000) {
    const text = String.fromCodePoint(...Array.from({ length: 0x1000 }, (_, index) => first + index));
    const bytes = new TextEncoder().encode(text);
    assert.deepEqual(encode(text), bytes);
    assert.equal(decode(bytes, 0, bytes.length), text.toWellFormed());
  }
});

test("a game is made and keeps its text where TextDecoder and TextEncoder are missing, as under jsdom", () => {
  const program = `
    delete globalThis.TextDecoder;
    delete globalThis.TextEncoder;
    const { Game } = await import("./dist/index.js");
    const game = new Game();
    game.setTag("Event", "خربقة é 🐕");
    console.log(Game.fromRecord(game.record()).tags().Event);`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], { cwd: root });
  assert.equal(String(printed).trim(), "خربقة é 🐕");
});

test("Arabic written in Latin letters reads back the same", async () => {
  const letters = String.fromCharCode(...Array.from({ length: 256 }, (_, index) => 0x600 + index));
  const source = `const say = (name) => { return "دور " + name; };
    export default ["${letters}", "من a1 إلى g7", 'قل "نعم"', "سطر\\nآخر", \`\${say("x")}، "ثم" \${2}.\`, "plain"];`;
  const run = async (code) => (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
  const rewritten = await inLatinLetters(source);
  assert.deepEqual(await run(rewritten), await run(source));
  assert.doesNotMatch(rewritten, /دور|نعم/);
});

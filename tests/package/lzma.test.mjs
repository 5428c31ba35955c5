import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { compress } from "lzma1";
import { projectFile } from "../support/games.mjs";
import { importSource } from "../support/import-source.mjs";

const { unpack } = await importSource('export * from "./www/engine/lzma.ts";');

const noise = (length, seed = "") => createHash("shake256", { outputLength: length }).update(seed).digest();
const block = noise(500, "block");
/** Pieces that come back at a few distances, which is what the four kinds of repeated match are for. */
const shuffled = Array.from(noise(4000), (byte) => block.subarray(40 * (byte % 6), 40 * (byte % 6) + 2 + (byte >> 5)));

const INPUTS = {
  nothing: Buffer.alloc(0),
  "one byte": Buffer.of(255),
  "every byte": Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)),
  "a run longer than two bytes can count": Buffer.alloc(70_000),
  noise: noise(20_000),
  "noise of four values": noise(20_000).map((byte) => byte & 0xc0),
  "matches of every length": Buffer.concat(Array.from({ length: 300 }, (_, length) => block.subarray(0, length))),
  "a distant match": Buffer.concat([block, noise(70_000), block]),
  "repeated distances": Buffer.concat(shuffled),
  "Arabic text": Buffer.from(projectFile("docs/rules.md")),
};

for (const [name, input] of Object.entries(INPUTS)) {
  test(`LZMA unpacks ${name}`, () => {
    const packed = Buffer.from(compress(input, 9)).toString("latin1");
    assert.ok(input.equals(unpack(packed)));
  });
}

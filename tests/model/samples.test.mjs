// The sounds, by measurement.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/import-source.mjs";

const { SAMPLE_RATE, endingSamples, stepSamples } = await importSource('export * from "./www/board/samples.ts";');

const place = { kind: "place", side: "attacker", house: "c4", captures: [] };
const move = (...captures) => ({ kind: "move", side: "attacker", from: "c4", to: "d4", captures });
const pay = { kind: "pay", side: "attacker", houses: ["a1", "b1"], captures: [] };
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const part = (samples, from, seconds) => samples.slice(from * SAMPLE_RATE, (from + seconds) * SAMPLE_RATE);

/** The strongest frequency, to 5 Hz. */
function pitchOf(samples) {
  const strength = (hertz) => {
    const sum = (wave) =>
      samples.reduce((total, sample, index) => total + sample * wave((2 * Math.PI * hertz * index) / SAMPLE_RATE), 0);
    return Math.hypot(sum(Math.sin), sum(Math.cos));
  };
  const strengths = Array.from({ length: 600 }, (_, index) => strength(5 * index));
  return 5 * strengths.indexOf(Math.max(...strengths));
}

function assertPitches(heard, wanted) {
  assert.ok(
    wanted.every((hertz, index) => Math.abs(heard[index] / hertz - 1) < 0.02),
    String(heard),
  );
}

test("every sound is audible, short and unclipped, and starts and ends without a click", () => {
  const steps = [place, move(), move("d5"), move("d5", "d3", "e4"), pay];
  const sounds = [0, 0.38, 0.76, 1.4].flatMap((seconds) => steps.map((step) => stepSamples(step, seconds, 20)));
  for (const samples of [...sounds, endingSamples("won"), endingSamples("lost")]) {
    assert.ok(peak(samples) > 0.2 && peak(samples) < 0.6, `peak ${peak(samples)}`);
    assert.ok(samples.length < 1.6 * SAMPLE_RATE);
    assert.ok(samples[0] === 0 && peak(samples.slice(-24)) < 0.002);
  }
});

test("a dog is heard when it lands, and each side's has its own pitch", () => {
  const samples = stepSamples(place, 0.28, 0);
  assert.deepEqual([peak(part(samples, 0, 0.25)), peak(part(samples, 0.25, 0.01)) > 0.2], [0, true]);
  const pitches = ["attacker", "defender"].map((side) => pitchOf(stepSamples({ ...place, side }, 0, 0)));
  assertPitches(pitches, [290, 370]);
});

test("each capture of a chain is a whole tone above the one before", () => {
  const pitches = [0, 1, 2, 3, 4, 5].map((link) => pitchOf(part(stepSamples(move("d5"), 0, link), 0.07, 0.06)));
  assertPitches(pitches, [880, 988, 1109, 1245, 1397, 1568]);
});

test("each dog taken has a click", () => {
  const clicks = (step) => [1, 2, 3].filter((dog) => peak(part(stepSamples(step, 0, 0), 0.07 * dog, 0.01)) > 0.2);
  assert.deepEqual([move(), move("d5"), pay, move("d5", "d3", "e4")].map(clicks), [[], [1], [1, 2], [1, 2, 3]]);
});

test("a win rises, and a loss falls", () => {
  const tune = (result, notes, gap) =>
    Array.from({ length: notes }, (_, note) => pitchOf(part(endingSamples(result), 0.25 + gap * note, 0.09)));
  assertPitches(tune("won", 5, 0.1), [523, 659, 784, 1046, 1318]);
  assertPitches(tune("lost", 3, 0.22), [554, 466, 349]);
});

// Plays samples, without holding up the tap that caused them.
import { SAMPLE_RATE } from "./samples.js";

/** A sound that the browser has withheld for longer is dropped, or many would play at once. */
const LATEST_MS = 250;

/** Browsers allow few of these, so every board shares one. */
let context: AudioContext | undefined;

async function play(makeSamples: () => Float32Array): Promise<void> {
  if (!context) {
    context = new AudioContext();
    // That takes as long on a slow phone as one task may.
    await new Promise((resume) => setTimeout(resume));
  }
  const asked = performance.now();
  if (context.state !== "running") await context.resume();
  if (performance.now() - asked > LATEST_MS) return;
  const [samples, source] = [makeSamples(), context.createBufferSource()];
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  source.buffer = buffer;
  source.connect(context.destination);
  source.start();
}

/** Where there is no audio, the game is silent. */
export function playSound(makeSamples: () => Float32Array): void {
  setTimeout(() => play(makeSamples).catch(() => {}));
}

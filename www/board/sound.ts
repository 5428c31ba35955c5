// Quiet synthesised sounds: a pebble on sand, and a click for each dog taken.
import type { Step } from "../index.js";

/** Browsers allow few of these, so every board shares one. */
let context: AudioContext | undefined;

function knock(audio: AudioContext, pitch: number, delay: number, length: number): void {
  const start = audio.currentTime + delay;
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.frequency.setValueAtTime(pitch, start);
  tone.frequency.exponentialRampToValueAtTime(pitch * 0.6, start + length);
  volume.gain.setValueAtTime(0.12, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

export function playSound(step: Step): void {
  if (typeof AudioContext === "undefined" || step.kind === "stop") return;
  context ??= new AudioContext();
  // Sounds queued while the browser withholds audio would all play at once later.
  if (context.state !== "running") return void context.resume().catch(() => {});
  knock(context, step.side === "attacker" ? 240 : 330, 0.1, 0.09);
  const leaving = step.kind === "pay" ? 2 : step.kind === "sacrifice" ? 1 : step.captures.length;
  for (let dog = 0; dog < leaving; dog++) knock(context, 700 + 140 * dog, 0.3 + 0.07 * dog, 0.14);
}

// The game's sounds as samples: stone on sand, and stone on stone. No browser is needed to make or measure them.
import type { Step } from "../index.js";
import { lossesOf } from "./lineup.js";
import { scatter, TAU } from "./paint/brush.js";
import { landingOf, SLIDE } from "./timeline.js";

export const SAMPLE_RATE = 24_000;

type Strike = {
  /** Seconds from the start. */
  at: number;
  /** In hertz. */
  pitch: number;
  /** The seconds in which it falls to about a third. */
  decay: number;
  /** How loud the stone rings, and the sand hisses. */
  ring: number;
  sand: number;
};

/** A strike is cut off after this many decays, some 50 dB down. */
const DECAYS = 6;
/** A chain rises by a whole tone for each capture, up to this many. */
const HIGHEST_LINK = 9;
/** In semitones. */
const TUNES = { won: [0, 4, 7, 12, 16], lost: [1, -2, -7] };

function mix(strikes: Strike[]): Float32Array {
  const seconds = Math.max(...strikes.map(({ at, decay }) => at + DECAYS * decay));
  const samples = new Float32Array(seconds * SAMPLE_RATE + 1);
  for (const { at, pitch, decay, ring, sand } of strikes) {
    const start = Math.floor(at * SAMPLE_RATE);
    let hiss = 0;
    for (let index = 0; index < DECAYS * decay * SAMPLE_RATE; index++) {
      const time = index / SAMPLE_RATE;
      const [fade, phase] = [Math.exp(-time / decay), TAU * pitch * time];
      // Cubed noise is a few loud grains among many faint ones.
      hiss += 0.5 * ((2 * scatter(index + pitch) - 1) ** 3 - hiss);
      // A stone's overtone is no whole multiple of its pitch, and dies sooner.
      const tone = Math.sin(phase) + 0.6 * fade * Math.sin(2.76 * phase);
      (samples[start + index] as number) += Math.min(1, time * 1000) * fade * (ring * tone + sand * hiss);
    }
  }
  return samples;
}

/** `seconds` is how long the step is seen to take, and `link` how many steps of its chain came before it. */
export function stepSamples(step: Step, seconds: number, link: number): Float32Array {
  const pitch = step.side === "attacker" ? 290 : 370;
  const strikes: Strike[] = lossesOf(step).houses.map((_, dog) => ({
    at: SLIDE * seconds + 0.07 * (dog + 1),
    pitch: 880 * 2 ** (Math.min(link, HIGHEST_LINK) / 6),
    decay: 0.022,
    ring: 0.26,
    sand: 0.2,
  }));
  if (step.kind === "place" || step.kind === "move") {
    const at = landingOf(step) * seconds;
    strikes.push({ at, pitch, decay: 0.014, ring: 0.24, sand: 0.2 }, { at, pitch, decay: 0.04, ring: 0, sand: 0.2 });
  }
  if (step.kind === "move" && seconds) strikes.push({ at: 0, pitch: 0, decay: 0.07, ring: 0, sand: 0.07 });
  return mix(strikes);
}

/** Stones struck one after another: quick and rising for a win, slow and falling for a loss. */
export function endingSamples(result: keyof typeof TUNES): Float32Array {
  return mix(
    TUNES[result].map((semitones, index, { length }) => ({
      // After the last capture has been heard, even with no animation.
      at: 0.25 + index * (result === "won" ? 0.1 : 0.22),
      pitch: 523 * 2 ** (semitones / 12),
      decay: index === length - 1 ? 0.14 : 0.06,
      ring: 0.2,
      sand: 0.04,
    })),
  );
}

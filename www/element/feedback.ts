// What the player hears and feels of a table.
import { endingSamples, stepSamples } from "../board/samples.js";
import { playSound } from "../board/sound.js";
import type { Step } from "../index.js";
import type { Moment } from "../play/moment.js";
import type { Table } from "../play/table.js";

const VIBRATION_MS = 25;

/** With reduced motion (`gliding` false) the dog lands at once, so it is heard at once, and the phone keeps still. */
export function soundStep(step: Step, { state, lastTurn }: Moment, ms: number, gliding: boolean): void {
  if (step.kind === "stop") return;
  playSound(() => stepSamples(step, gliding ? ms / 1000 : 0, state.chain ? lastTurn.length : 0));
  // Before the first tap a browser refuses, with a complaint in the console.
  if (gliding && step.captures.length && navigator.userActivation?.hasBeenActive !== false)
    setTimeout(() => navigator.vibrate?.(VIBRATION_MS), 0.4 * ms);
}

/** Between friends it is the winner's sound. A draw has none, nor has an exercise, which its verdict ends. */
export function soundEnding({ match, ownSide, exercise }: Table): void {
  const winner = match.now.state.outcome?.winner;
  if (winner && !exercise) playSound(() => endingSamples(winner === (ownSide ?? winner) ? "won" : "lost"));
}

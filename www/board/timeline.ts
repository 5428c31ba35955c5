// Plays steps one after another for the eye. The game itself never waits for it.
import type { Step } from "../index.js";
import { mediaQuery } from "../shared/dom.js";
import type { Speed } from "../shared/looks.js";

const PACE: Record<Speed, number> = { slow: 1.8, normal: 1, fast: 0.5, instant: 0 };
/** The rest before the computer answers, so that its turn is not lost in the player's. */
const BREATH_MS = 220;
const HURRIED = 0.3;
/** The share of a capturing step that the slide takes; the captured dogs leave in the rest. */
export const SLIDE = 0.38;

type Clip<Context> = { step: Step; context: Context; ms: number; progress: number };
export type Motion<Context = unknown> = Clip<Context> & { gliding: boolean };

function length(step: Step): number {
  if (step.kind === "stop") return 1;
  if (step.kind === "place") return 280;
  if (step.kind !== "move") return 800;
  return step.captures.length ? 760 : 320;
}

/** The share of a step after which its dog is in its new house. */
export function landingOf(step: Step): number {
  return step.captures.length ? SLIDE : 0.9;
}

export class Timeline<Context> {
  speed: Speed = "normal";
  /** The window whose frames are waited for. */
  view: Window = window;
  private clips: Clip<Context>[] = [];
  private frame = 0;
  private lastTime = 0;
  private waiting: (() => void)[] = [];

  constructor(
    /** Called for each frame, with whether a clip has just ended. */
    private readonly onFrame: (ended: boolean) => void,
    /** Called as a step begins, with how long it takes, or 0 if its dog is there already. */
    private readonly onStep: (step: Step, context: Context, ms: number) => void,
  ) {}

  /** With reduced motion the steps still follow one by one, but nothing slides. */
  get gliding(): boolean {
    return !mediaQuery(this.view, "(prefers-reduced-motion: reduce)")?.matches;
  }

  /** The step in motion. */
  get motion(): Motion<Context> | null {
    const clip = this.clips[0];
    return clip ? { ...clip, gliding: this.gliding } : null;
  }

  /** `progress` skips the start, for a dog that has been dragged there already. */
  add(step: Step, context: Context, progress: number): void {
    const ms = length(step) * PACE[this.speed];
    // A hidden tab gets no frames, and its game must not wait for them.
    if (ms === 0 || this.view.document.hidden) {
      this.skip();
      this.onStep(step, context, 0);
      return;
    }
    if (this.clips.push({ step, context, ms, progress }) > 1) return;
    this.onStep(step, context, progress ? 0 : ms);
    this.lastTime = performance.now();
    this.awaitFrame();
  }

  /** The player is ahead of the animation. */
  hurry(): void {
    for (const clip of this.clips) clip.ms = Math.min(clip.ms, (length(clip.step) * HURRIED) / this.clips.length);
  }

  skip(): void {
    if (this.clips.length) this.view.cancelAnimationFrame(this.frame);
    this.clips = [];
    for (const resume of this.waiting.splice(0)) resume();
  }

  /** Resolves once all has been seen, and has stood for `leastMs`. */
  async settled(leastMs: number): Promise<void> {
    if (this.clips.length) await new Promise<void>((resume) => this.waiting.push(resume));
    await new Promise((resume) => setTimeout(resume, Math.max(leastMs, BREATH_MS * PACE[this.speed])));
  }

  private awaitFrame(): void {
    // Not the frame's own time, which each window counts from its own start.
    this.frame = this.view.requestAnimationFrame(() => this.tick(performance.now()));
  }

  private tick(time: number): void {
    const clip = this.clips[0];
    if (!clip) return;
    clip.progress += Math.max(0, time - this.lastTime) / clip.ms;
    this.lastTime = time;
    const ended = clip.progress >= 1;
    if (ended) this.clips.shift();
    const next = this.clips[0];
    if (!next) this.skip();
    else this.awaitFrame();
    if (ended && next) this.onStep(next.step, next.context, next.progress ? 0 : next.ms);
    this.onFrame(ended);
  }
}

// `Game.think`: a job with a promise, progress and a signal.
import { KharbgaError } from "./error.js";
import type { Job } from "./slices.js";
import type { SearchOptions, SearchResult, ThinkOptions } from "./types.js";
import { runInWorker } from "./worker-client.js";

type Control = Omit<ThinkOptions, keyof SearchOptions>;

function isSignal(value: unknown): boolean {
  try {
    const { aborted, addEventListener, removeEventListener } = value as AbortSignal;
    return (
      typeof aborted === "boolean" && [addEventListener, removeEventListener].every((f) => typeof f === "function")
    );
  } catch {
    return false;
  }
}

function check(name: string, value: unknown, valid: boolean, kind: string): void {
  if (value !== undefined && !valid) throw new KharbgaError("invalid-option", `${name} is ${kind}`, { text: name });
}

/** Parts the options that Rust checks from those that only JavaScript can. */
export function splitThinkOptions(options: Record<string, unknown> | null | undefined): [unknown, Control] {
  if (!options) return [options, {}];
  const { signal, onProgress, workerSrc, ...search } = options;
  check("signal", signal, isSignal(signal), "an AbortSignal");
  check("onProgress", onProgress, typeof onProgress === "function", "a function");
  check("workerSrc", workerSrc, typeof workerSrc === "string", "a string");
  return [search, { signal, onProgress, workerSrc } as Control];
}

export function think(job: Job, { signal, onProgress, workerSrc = "" }: Control): Promise<SearchResult> {
  return new Promise((resolve, reject) => {
    // Browsers of early 2022 give a signal no reason.
    const reason = (): unknown => signal?.reason ?? new DOMException("The search was cancelled", "AbortError");
    if (signal?.aborted) return reject(reason());

    const abort = (): void => stop(reason());
    const stop = (error: unknown): void => {
      signal?.removeEventListener("abort", abort);
      cancel();
      reject(error);
    };
    const report = (best: SearchResult, finished: boolean): void => {
      try {
        onProgress?.(best);
      } catch (error) {
        stop(error);
      }
      if (!finished) return;
      signal?.removeEventListener("abort", abort);
      resolve(best);
    };
    const cancel = runInWorker(job, report, workerSrc);
    signal?.addEventListener("abort", abort);
  });
}

// The bridge from the model to the screens. The model knows nothing of Preact, and reports its changes through emitters.
import { type Signal, signal } from "@preact/signals";
import type { Emitter } from "../../shared/emitter.js";

type Source = Pick<Emitter<unknown>, "on">;

const counts = new WeakMap<Source, Signal<number>>();

/** Has the component or computed value that calls this run again whenever `source` emits. Gives the number of times so far. */
export function track(source: Source): number {
  let count = counts.get(source);
  if (!count) {
    const made = signal(0);
    source.on(() => {
      made.value = made.peek() + 1;
    });
    counts.set(source, made);
    count = made;
  }
  return count.value;
}

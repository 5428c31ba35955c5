import { Exercise, type Task } from "../../play/exercise.js";
import { useLifetime, useOwned } from "../state/owned.js";
import { track } from "../state/track.js";

/** `missed` is a wrong try, or the solution being shown. */
type Listeners = { solved(): void; missed?(): void };

/** Sets a task for as long as the component shows. */
export function useExercise(makeTask: () => Task, { solved, missed }: Listeners): Exercise {
  const lifetime = useLifetime();
  const exercise = useOwned(
    () => {
      const made = new Exercise(makeTask(), undefined, lifetime);
      made.solved.on(solved);
      if (missed) made.missed.on(missed);
      return made;
    },
    ({ table }) => table.match.park(),
  );
  track(exercise.changes);
  track(exercise.table.match.changes);
  return exercise;
}

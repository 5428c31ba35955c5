import { Exercise, type Task } from "../../play/exercise.js";
import { markDone, type Progress } from "../../store/site/progress.js";
import { useLifetime, useOwned } from "../state/owned.js";
import { store } from "../state/site.js";
import { track } from "../state/track.js";

/** Sets a task for as long as the component shows. Solving it is remembered as `name`. */
export function useExercise(makeTask: () => Task, kind: keyof Progress, name: string): Exercise {
  const lifetime = useLifetime();
  const exercise = useOwned(
    () => {
      const made = new Exercise(makeTask(), undefined, lifetime);
      made.solved.on(() => markDone(store.progress, kind, name));
      return made;
    },
    ({ table }) => table.match.park(),
  );
  track(exercise.changes);
  track(exercise.table.match.changes);
  return exercise;
}

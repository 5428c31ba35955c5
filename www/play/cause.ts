/** Why a game changed. `"branch"` is playing on from an earlier step; `"load"` is another game put in its place. */
export type ChangeCause = "step" | "undo" | "redo" | "resign" | "draw" | "count" | "new" | "branch" | "load";

import { learn, puzzles } from "./exercises.js";
import { review } from "./review.js";
import { analysis, embed, open } from "./writing.js";

export const ar = { open, embed, analysis, review, puzzles, learn };

/** Outlines on a grid of 24. */
export const ICONS = {
  new: "M12 5v14M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  hint: "M10 21h4M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  draw: "M5 9h14M5 15h14",
  first: "M6 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};

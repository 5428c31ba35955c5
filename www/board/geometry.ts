// Where houses are on the drawn board. Lengths are in houses, and the origin is the board's top left corner.
import type { House } from "../index.js";

export type Point = { x: number; y: number };

/** The rim that holds the coordinates. */
export const MARGIN = 0.34;
export const SPAN = 7 + 2 * MARGIN;
export const FILES = "abcdefg";
export const BESIDE_CENTRE: readonly House[] = ["c4", "d3", "d5", "e4"];

/** In reading order: a7 first, g1 last. */
export const HOUSES = Array.from(
  { length: 49 },
  (_, index) => `${FILES[index % 7]}${7 - Math.floor(index / 7)}` as House,
);

export function middleOf(house: House): Point {
  return { x: MARGIN + 0.5 + FILES.indexOf(house.charAt(0)), y: MARGIN + 7.5 - Number(house[1]) };
}

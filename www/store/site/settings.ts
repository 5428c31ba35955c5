import type { Rules } from "../../index.js";
import { KNOWING_LEVEL } from "../../play/results.js";
import { LANGUAGES, type Language } from "../../shared/language.js";
import { PIECES, type Pieces, SPEEDS, type Speed, THEMES, type Theme } from "../../shared/looks.js";
import { type Format, oneOf } from "../format.js";

export const STALL_LIMITS = [30, 40, 60, 100, 200, 0] as const;
export const STALL_RESULTS = ["count", "draw"] as const;

/** The stall limit that stands for the board's usual one, which is lower on 5×5. */
export const USUAL_LIMIT = 60;

export type Settings = Pick<Rules, "stallLimit" | "stallResult"> & {
  /** Null follows the browser. */
  language: Language | null;
  theme: Theme;
  pieces: Pieces;
  speed: Speed;
  sound: boolean;
  threats: boolean;
  /** The visitor has been asked whether they are new to the game. */
  welcomed: boolean;
  knowsGame: boolean;
};

export const SETTINGS: Format<Settings> = {
  migrations: [],
  read: (fields) => ({
    language: oneOf([null, ...LANGUAGES], fields.language),
    theme: oneOf(THEMES, fields.theme),
    pieces: oneOf(PIECES, fields.pieces),
    speed: oneOf(SPEEDS, fields.speed, "normal"),
    sound: fields.sound !== false,
    threats: fields.threats === true,
    stallLimit: oneOf<number>(STALL_LIMITS, fields.stallLimit, USUAL_LIMIT),
    stallResult: oneOf(STALL_RESULTS, fields.stallResult),
    welcomed: fields.welcomed === true,
    knowsGame: fields.knowsGame === true,
  }),
};

/** Where the computer that adapts begins. */
export function firstLevel({ knowsGame }: Settings): number {
  return knowsGame ? KNOWING_LEVEL : 1;
}

import type { Rules } from "kharbga";
import type { Language } from "kharbga/element";
import { oneOf, read, write } from "./shelf.js";

export const LANGUAGES = ["ar", "fr", "en"] as const;
export const THEMES = ["auto", "light", "dark", "contrast"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const STALL_LIMITS = [30, 40, 60, 100, 200, 0] as const;
export const STALL_RESULTS = ["count", "draw"] as const;
const FLAG = [true, false];

export type Settings = Rules & {
  /** Null follows the browser. */
  language: Language | null;
  theme: (typeof THEMES)[number];
  speed: (typeof SPEEDS)[number];
  sound: boolean;
  threats: boolean;
  /** The offer of lessons has been answered. */
  welcomed: boolean;
};

let current: Settings = {
  language: null,
  theme: "auto",
  speed: "normal",
  sound: true,
  threats: false,
  stallLimit: 60,
  stallResult: "count",
  welcomed: false,
};

export function loadSettings(): void {
  const stored = read(
    "settings",
    (value): Settings => ({
      language: oneOf([...LANGUAGES, null], value.language),
      theme: oneOf(THEMES, value.theme),
      speed: oneOf(SPEEDS, value.speed),
      sound: oneOf(FLAG, value.sound),
      threats: oneOf(FLAG, value.threats),
      stallLimit: oneOf(STALL_LIMITS, value.stallLimit),
      stallResult: oneOf(STALL_RESULTS, value.stallResult),
      welcomed: oneOf(FLAG, value.welcomed),
    }),
  );
  current = stored ?? current;
}

export const settings = (): Readonly<Settings> => current;

export function changeSettings(change: Partial<Settings>): void {
  // Read again first, so that another tab's changes are kept.
  loadSettings();
  current = { ...current, ...change };
  write("settings", current);
}

export function chosenRules(): Rules {
  return { stallLimit: current.stallLimit, stallResult: current.stallResult };
}

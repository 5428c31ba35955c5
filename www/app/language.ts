import { KharbgaError } from "kharbga";
import { errorText, type Language } from "kharbga/element";
import { type Strings as BoardStrings, stringsFor } from "../element/strings/index.js";
import { LinkError } from "../remote/code.js";
import { languageOf } from "../shared/language.js";
import { settings } from "./store.js";
import { ar } from "./strings/ar/index.js";
import { en, type Strings } from "./strings/en/index.js";
import { fr } from "./strings/fr/index.js";

export const LANGUAGE_NAMES: Record<Language, string> = { ar: "العربية", fr: "Français", en: "English" };

/** The player's choice, or the first of the browser's languages that the game speaks. */
export function language(): Language {
  return settings().language ?? navigator.languages.map(languageOf).find(Boolean) ?? "en";
}

export function words(): Strings {
  return { ar, fr, en }[language()];
}

/** The element's words, which the site does not repeat. */
export function boardWords(): BoardStrings {
  return stringsFor(language());
}

/** A refusal of the player's input, as a sentence. Any other error is a fault, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof KharbgaError) return errorText(error, language());
  if (error instanceof LinkError) return words().link[error.fault];
  throw error;
}

import { KharbgaError } from "kharbga";
import { errorText, type Language } from "kharbga/element";
import { type Strings as BoardStrings, stringsFor } from "../element/strings/index.js";
import { LinkError } from "../remote/code.js";
import { browserLanguage } from "../shared/language.js";
import { settings } from "./store.js";
import type { Strings } from "./strings/en/index.js";

const SOURCES: Record<Language, () => Promise<Strings>> = {
  ar: async () => (await import("./strings/ar/index.js")).ar,
  fr: async () => (await import("./strings/fr/index.js")).fr,
  en: async () => (await import("./strings/en/index.js")).en,
};
const loaded = new Map<Language, Strings>();

export const LANGUAGE_NAMES: Record<Language, string> = { ar: "العربية", fr: "Français", en: "English" };

export function language(): Language {
  return settings().language ?? browserLanguage();
}

export async function loadWords(wanted: Language): Promise<void> {
  loaded.set(wanted, await SOURCES[wanted]());
}

export function hasWords(wanted: Language): boolean {
  return loaded.has(wanted);
}

/** The site starts only once it has a language, and that one stands in while another loads. */
export function words(): Strings {
  return loaded.get(language()) ?? (loaded.values().next().value as Strings);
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

import { computed, signal } from "@preact/signals";
import { KharbgaError } from "kharbga";
import { errorText, type Language } from "kharbga/element";
import { type Strings as BoardStrings, stringsFor } from "../element/strings/index.js";
import { LinkError } from "../remote/code.js";
import { browserLanguage } from "../shared/language.js";
import { isOwn, type RuleSet } from "../shared/rule-sets.js";
import { settings } from "./state/site.js";
import type { Strings } from "./strings/en/index.js";

const SOURCES: Record<Language, () => Promise<Strings>> = {
  ar: async () => (await import("./strings/ar/index.js")).ar,
  fr: async () => (await import("./strings/fr/index.js")).fr,
  en: async () => (await import("./strings/en/index.js")).en,
};

export const LANGUAGE_NAMES: Record<Language, string> = { ar: "العربية", fr: "Français", en: "English" };

const loaded = signal<Partial<Record<Language, Strings>>>({});
const chosen = computed(() => settings.value.language ?? browserLanguage());
/** The first language that was loaded stands in while another loads. */
const shown = computed(() => loaded.value[chosen.value] ?? Object.values(loaded.value)[0]);

export function language(): Language {
  return chosen.value;
}

export async function loadWords(wanted: Language): Promise<void> {
  const strings = await SOURCES[wanted]();
  loaded.value = { ...loaded.value, [wanted]: strings };
}

export function hasWords(): boolean {
  return Boolean(shown.value);
}

/** No screen shows before there are words. A component that calls this is drawn again in another language. */
export function words(): Strings {
  return shown.value as Strings;
}

/** The element's words, which the site does not repeat. */
export function boardWords(): BoardStrings {
  return stringsFor(language());
}

export function ruleSetName(rules: RuleSet): string {
  const t = words().ruleSets;
  return `${t.variants[isOwn(rules) ? "own" : rules.variant].name} ${t.sizes[rules.size].name}`;
}

/** A refusal of the player's input, as a sentence. Any other error is a fault, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof KharbgaError) return errorText(error, language());
  if (error instanceof LinkError) return words().link[error.fault];
  throw error;
}

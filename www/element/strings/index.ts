import type { KharbgaError } from "../../index.js";
import { type Language, languageOf } from "../../shared/language.js";
import { isolate } from "../../shared/plural.js";
import type { Strings } from "./en.js";

export type { Language, Strings };

const added = new Map<string, Strings>();

/** The package adds every language at once. The hosted site adds each as it loads. */
export function addStrings(strings: Strings): void {
  added.set(strings.language, strings);
}

/** The words for a language tag such as `fr-TN`; English for a language that the game does not speak. */
export function stringsFor(tag: string): Strings {
  return added.get(languageOf(tag) ?? "en") ?? (added.values().next().value as Strings);
}

export function wordError({ code, house, line, text, detail }: KharbgaError, words: Strings): string {
  const place = [line && words.line(line), text && `“${isolate(text)}”`].filter(Boolean).join(words.comma);
  const reason = detail ? words.details[detail] : words.errors[code].replace("#", isolate(house ?? ""));
  return place ? `${place}${words.colon}${reason}` : reason;
}

/** A refusal as a sentence for a player, in Arabic, French or English. */
export function errorText(error: KharbgaError, language: Language): string {
  const words = stringsFor(language);
  return error?.code in words.errors ? wordError(error, words) : String(error);
}

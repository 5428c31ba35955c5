import type { KharbgaError } from "../../index.js";
import { ar } from "./ar.js";
import { en, type Strings } from "./en.js";
import { fr } from "./fr.js";

export type { Strings };
export type Language = "ar" | "fr" | "en";

/** The words for a language tag such as `fr-TN`; English for a language that the game does not speak. */
export function stringsFor(tag: string): Strings {
  // The Maghreb's spoken Arabics have codes of their own.
  return /^(ar|ary|arq|aeb|ayl)\b/i.test(tag) ? ar : /^fr\b/i.test(tag) ? fr : en;
}

export function wordError({ code, house, line, text }: KharbgaError, words: Strings): string {
  const quote = (part: string): string => `“\u2066${part}\u2069”`;
  const place = [line && words.line(line), text && quote(text)].filter(Boolean).join(words.comma);
  const reason = words.errors[code].replace("#", `\u2066${house ?? ""}\u2069`);
  return place ? `${place}${words.colon}${reason}` : reason;
}

/** A refusal as a sentence for a player, in Arabic, French or English. */
export function errorText(error: KharbgaError, language: Language): string {
  const words = stringsFor(language);
  return error?.code in words.errors ? wordError(error, words) : String(error);
}

export const LANGUAGES = ["ar", "fr", "en"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The game's language for a tag such as `fr-TN`, if it speaks that one. */
export function languageOf(tag: string): Language | undefined {
  // The Maghreb's spoken Arabics have codes of their own.
  if (/^(ar|ary|arq|aeb|ayl)\b/i.test(tag)) return "ar";
  return /^fr\b/i.test(tag) ? "fr" : /^en\b/i.test(tag) ? "en" : undefined;
}

/** The first of the browser's languages that the game speaks. */
export function browserLanguage(): Language {
  return navigator.languages.map(languageOf).find(Boolean) ?? "en";
}

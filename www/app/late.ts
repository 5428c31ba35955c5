// The part of the site that loads after the first screen has shown: the other screens and languages, and what Play can wait for.
import { signal } from "@preact/signals";
import { LANGUAGES } from "../shared/language.js";
import { loadWords } from "./language.js";

export const late = signal<typeof import("./late-parts.js") | undefined>(undefined);

export async function loadLate(): Promise<void> {
  [late.value] = await Promise.all([import("./late-parts.js"), ...LANGUAGES.map((code) => loadWords(code))]);
}

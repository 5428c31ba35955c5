// The words of the screens that load later. They come with those screens, and not with the language.
import { language } from "./language.js";
import { ar } from "./strings/ar/more.js";
import { en, type MoreStrings } from "./strings/en/more.js";
import { fr } from "./strings/fr/more.js";

export function moreWords(): MoreStrings {
  return { ar, fr, en }[language()];
}

import { ar } from "./ar.js";
import { en } from "./en.js";
import { fr } from "./fr.js";
import { addStrings } from "./index.js";

export function addAllStrings(): void {
  for (const strings of [ar, fr, en]) addStrings(strings);
}

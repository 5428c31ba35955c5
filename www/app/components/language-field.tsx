import type { VNode } from "preact";
import { LANGUAGES } from "../../shared/language.js";
import { LANGUAGE_NAMES, language, words } from "../language.js";
import { store } from "../state/site.js";
import { Select } from "./select.js";

export function LanguageField(): VNode {
  return (
    <Select
      name="language"
      label={words().settings.language}
      values={LANGUAGES}
      text={(code) => LANGUAGE_NAMES[code]}
      lang={(code) => code}
      value={language()}
      onChange={(language) => store.settings.update({ language })}
    />
  );
}

import { LANGUAGE_NAMES, language, words } from "../language.js";
import {
  changeSettings,
  LANGUAGES,
  type Settings,
  SPEEDS,
  STALL_LIMITS,
  STALL_RESULTS,
  settings,
  THEMES,
} from "../store/settings.js";
import { checkbox, field, go, linkButton, page, paragraph, row, type Screen, select } from "../ui.js";

/** For a setting that shows on this very screen or its header. The control keeps the focus. */
function changeAndRedraw(change: Partial<Settings>): void {
  changeSettings(change);
  go(location.hash);
  document.querySelector<HTMLElement>(`[name=${Object.keys(change)[0]}]`)?.focus();
}

export function languageField(): HTMLElement {
  const choose = select(
    "language",
    LANGUAGES,
    (code) => LANGUAGE_NAMES[code],
    language(),
    (language) => changeAndRedraw({ language }),
  );
  for (const option of Array.from(choose.options)) option.lang = option.value;
  return field(words().settings.language, choose);
}

export const settingsScreen: Screen = () => {
  const t = words().settings;
  const now = settings();
  const limitText = (limit: number): string => (limit ? t.afterTurns(limit) : t.never);
  return page(
    t.title,
    languageField(),
    field(
      t.theme,
      select(
        "theme",
        THEMES,
        (theme) => t.themes[theme],
        now.theme,
        (theme) => changeAndRedraw({ theme }),
      ),
    ),
    field(
      t.speed,
      select(
        "speed",
        SPEEDS,
        (speed) => t.speeds[speed],
        now.speed,
        (speed) => changeSettings({ speed }),
      ),
    ),
    checkbox("sound", t.sound, now.sound, (sound) => changeAndRedraw({ sound })),
    checkbox("threats", t.threats, now.threats, (threats) => changeSettings({ threats })),
    field(
      t.stallLimit,
      select<number>("stallLimit", STALL_LIMITS, limitText, now.stallLimit, (stallLimit) =>
        changeSettings({ stallLimit }),
      ),
    ),
    field(
      t.stallResult,
      select(
        "stallResult",
        STALL_RESULTS,
        (result) => t.stallResults[result],
        now.stallResult,
        (stallResult) => changeSettings({ stallResult }),
      ),
    ),
    paragraph(t.nextGame),
    row(linkButton("#/", words().backToGame, "primary")),
  );
};

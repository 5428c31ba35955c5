import { field, select } from "../../shared/dom.js";
import { SPEEDS, THEMES } from "../../shared/looks.js";
import { STALL_LIMITS, STALL_RESULTS, USUAL_LIMIT } from "../../store/site/settings.js";
import { words } from "../language.js";
import { changeAndRedraw, languageField } from "../parts/fields.js";
import { settings, store } from "../store.js";
import { checkbox, linkButton, page, paragraph, row, type Screen } from "../ui.js";

export const settingsScreen: Screen = () => {
  const t = words().settings;
  const now = settings();
  const limitText = (limit: number): string =>
    limit === USUAL_LIMIT ? t.usualLimit : limit ? t.afterTurns(limit) : t.never;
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
        (speed) => store.settings.update({ speed }),
      ),
    ),
    checkbox("sound", t.sound, now.sound, (sound) => changeAndRedraw({ sound })),
    checkbox("threats", t.threats, now.threats, (threats) => store.settings.update({ threats })),
    field(
      t.stallLimit,
      select<number>("stallLimit", STALL_LIMITS, limitText, now.stallLimit, (stallLimit) =>
        store.settings.update({ stallLimit }),
      ),
    ),
    field(
      t.stallResult,
      select(
        "stallResult",
        STALL_RESULTS,
        (result) => t.stallResults[result],
        now.stallResult,
        (stallResult) => store.settings.update({ stallResult }),
      ),
    ),
    paragraph(t.nextGame),
    row(linkButton("#/", words().backToGame, "primary")),
  );
};

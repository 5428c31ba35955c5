import { isRelay, MOST_RELAYS } from "../../remote/letter.js";
import { field, make, select } from "../../shared/dom.js";
import { SPEEDS, THEMES } from "../../shared/looks.js";
import { STALL_LIMITS, STALL_RESULTS, USUAL_LIMIT } from "../../store/site/settings.js";
import { words } from "../language.js";
import { hostRelays } from "../live.js";
import { changeAndRedraw, languageField } from "../parts/fields.js";
import { settings, store } from "../store.js";
import { aside, checkbox, linkButton, notice, page, paragraph, row, type Screen } from "../ui.js";

function relayField(): HTMLElement {
  const t = words().far;
  const attributes = {
    name: "relays",
    dir: "ltr",
    rows: "3",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: hostRelays().join("\n"),
  };
  const box = make("textarea", attributes, store.farSettings.get().relays.join("\n"));
  const refusal = notice();
  box.onchange = () => {
    const relays = box.value.split(/[\s,]+/).filter(Boolean);
    const valid = relays.every(isRelay) && relays.length <= MOST_RELAYS;
    refusal.textContent = valid ? "" : t.badRelays;
    if (valid) store.farSettings.update({ relays });
  };
  return make("div", { class: "stack" }, field(t.relays, box), refusal, aside(t.relaysHelp));
}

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
    relayField(),
    row(linkButton("#/", words().backToGame, "primary")),
  );
};

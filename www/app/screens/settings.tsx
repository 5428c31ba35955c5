import type { VNode } from "preact";
import { SPEEDS, THEMES } from "../../shared/looks.js";
import { STALL_LIMITS, STALL_RESULTS, USUAL_LIMIT } from "../../store/site/settings.js";
import { BackToGame } from "../components/back-to-game.js";
import { Checkbox } from "../components/checkbox.js";
import { LanguageField } from "../components/language-field.js";
import { Page } from "../components/page.js";
import { RelayField } from "../components/relay-field.js";
import { Select } from "../components/select.js";
import { words } from "../language.js";
import { settings, store } from "../state/site.js";

export function Settings(): VNode {
  const t = words().settings;
  const now = settings.value;
  const limitText = (limit: number): string =>
    limit === USUAL_LIMIT ? t.usualLimit : limit ? t.afterTurns(limit) : t.never;
  return (
    <Page title={t.title}>
      <LanguageField />
      <Select
        name="theme"
        label={t.theme}
        values={THEMES}
        text={(theme) => t.themes[theme]}
        value={now.theme}
        onChange={(theme) => store.settings.update({ theme })}
      />
      <Select
        name="speed"
        label={t.speed}
        values={SPEEDS}
        text={(speed) => t.speeds[speed]}
        value={now.speed}
        onChange={(speed) => store.settings.update({ speed })}
      />
      <Checkbox
        name="sound"
        label={t.sound}
        checked={now.sound}
        onChange={(sound) => store.settings.update({ sound })}
      />
      <Checkbox
        name="threats"
        label={t.threats}
        checked={now.threats}
        onChange={(threats) => store.settings.update({ threats })}
      />
      <Select<number>
        name="stallLimit"
        label={t.stallLimit}
        values={STALL_LIMITS}
        text={limitText}
        value={now.stallLimit}
        onChange={(stallLimit) => store.settings.update({ stallLimit })}
      />
      <Select
        name="stallResult"
        label={t.stallResult}
        values={STALL_RESULTS}
        text={(result) => t.stallResults[result]}
        value={now.stallResult}
        onChange={(stallResult) => store.settings.update({ stallResult })}
      />
      <p>{t.nextGame}</p>
      <RelayField />
      <div class="row">
        <BackToGame kind="primary" />
      </div>
    </Page>
  );
}

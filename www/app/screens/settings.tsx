import type { VNode } from "preact";
import { SIDES } from "../../shared/games.js";
import { PIECES, SPEEDS, THEMES } from "../../shared/looks.js";
import { Checkbox } from "../components/checkbox.js";
import { Heap } from "../components/heap.js";
import { LanguageField } from "../components/language-field.js";
import { Page } from "../components/page.js";
import { RadioCards } from "../components/radio-cards.js";
import { RelayField } from "../components/relay-field.js";
import { Select } from "../components/select.js";
import { words } from "../language.js";
import { settings, store } from "../state/site.js";

export function Settings(): VNode {
  const t = words().settings;
  const now = settings.value;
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
      <RadioCards
        name="pieces"
        legend={t.pieces}
        cards={PIECES.map((value) => ({
          value,
          name: t.pieceSets[value],
          picture: (
            <div class="samples">
              {SIDES.map((side) => (
                <Heap key={side} side={side} count={2} pieces={value} />
              ))}
            </div>
          ),
        }))}
        value={now.pieces}
        onChange={(pieces) => store.settings.update({ pieces })}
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
      <details>
        <summary class="aside" data-action="advanced">
          {t.advanced}
        </summary>
        <RelayField />
      </details>
    </Page>
  );
}

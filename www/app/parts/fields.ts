// Fields that more than one screen has.
import { field, select } from "../../shared/dom.js";
import { SIDES } from "../../shared/games.js";
import { LANGUAGES } from "../../shared/language.js";
import { type Draft, PHASES } from "../../store/site/draft.js";
import type { Settings } from "../../store/site/settings.js";
import { boardWords, LANGUAGE_NAMES, language, words } from "../language.js";
import { store } from "../store.js";
import { go, row } from "../ui.js";

export type Stage = Pick<Draft, "turn" | "phase">;

/** Whose turn it is and in what phase. The fields keep `stage` up to date. */
export function stageFields(stage: Stage, changed: () => void = () => {}): HTMLElement {
  const t = words();
  const change = (part: Partial<Stage>): void => {
    Object.assign(stage, part);
    changed();
  };
  const turn = select(
    "turn",
    SIDES,
    (side) => boardWords().sides[side],
    stage.turn,
    (turn) => change({ turn }),
  );
  const phase = select(
    "phase",
    PHASES,
    (phase) => t.phases[phase],
    stage.phase,
    (phase) => change({ phase }),
  );
  return row(field(t.open.side, turn), field(t.open.phase, phase));
}

/** For a setting that shows on this very screen or its header. The control keeps the focus. */
export function changeAndRedraw(change: Partial<Settings>): void {
  store.settings.update(change);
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

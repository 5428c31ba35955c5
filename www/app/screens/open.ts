// Opens a file, or a pasted record, position or link.
import { Game, KharbgaError } from "kharbga";
import { findCode } from "../../remote/code.js";
import { encodeGame } from "../../remote/game-code.js";
import { field, make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { chooseFile } from "../files.js";
import { explain, words } from "../language.js";
import { type Stage, stageFields } from "../parts/fields.js";
import { store } from "../store.js";
import { button, go, notice, page, row, type Screen } from "../ui.js";

/** Twice the longest record, which is what it takes in UTF-16, and a little more so that the reader refuses it. */
const LARGEST_FILE = 2_000_100;

/** The link's code for whatever was pasted. A record comes first, since its comments may quote a link. */
function codeFor(text: string, stage: Partial<Stage>): string {
  // A position has its own size.
  const rules = store.rulesFor({ ...store.ruleSet(), size: undefined });
  try {
    return borrow(Game.fromText(text, { ...stage, rules }), encodeGame);
  } catch (error) {
    const code = findCode(text);
    if (!code) throw error;
    return code;
  }
}

export const open: Screen = () => {
  const t = words().open;
  const pasted = make("textarea", { name: "text", dir: "ltr", rows: "6", spellcheck: "false", autocapitalize: "off" });
  const refusal = notice();
  const stage: Stage = { turn: "attacker", phase: "move" };
  const question = stageFields(stage);
  question.hidden = true;

  const show = (text: string): void => {
    try {
      if (!text.trim()) refusal.textContent = t.empty;
      else go(`#g=${codeFor(text, question.hidden ? {} : stage)}`);
    } catch (error) {
      const ambiguous =
        error instanceof KharbgaError && error.code === "ambiguous-position" && !error.line && question.hidden;
      refusal.textContent = ambiguous ? t.ambiguous : explain(error);
      if (!ambiguous) return;
      question.hidden = false;
      pasted.value = text;
    }
  };
  pasted.oninput = () => {
    question.hidden = true;
  };
  const file = chooseFile("file", LARGEST_FILE, (text) => {
    if (text === null) refusal.textContent = t.encoding;
    else show(text);
  });
  return page(
    t.title,
    field(t.file, file),
    field(t.paste, pasted),
    refusal,
    question,
    row(button("open", t.action, () => show(pasted.value), "primary")),
  );
};

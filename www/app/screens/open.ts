// Opens a file, or a pasted record, position or link.
import { Game, KharbgaError } from "kharbga";
import { field, make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { chooseFile } from "../files.js";
import { explain, words } from "../language.js";
import { codeIn, decodeGame, encodeGame } from "../link.js";
import { type Stage, stageFields } from "../parts/fields.js";
import { store } from "../store.js";
import { button, go, notice, page, row, type Screen } from "../ui.js";

/** Twice the longest record, which is what it takes in UTF-16, and a little more so that the reader refuses it. */
const LARGEST_FILE = 2_000_100;

function readAnything(text: string, stage: Partial<Stage>): Game {
  const code = codeIn(text);
  // A position has its own size.
  const rules = store.rulesFor({ ...store.ruleSet(), size: undefined });
  return code === undefined ? Game.fromText(text, { ...stage, rules }) : decodeGame(code);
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
      else go(`#g=${borrow(readAnything(text, question.hidden ? {} : stage), encodeGame)}`);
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

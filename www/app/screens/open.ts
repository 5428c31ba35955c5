// Opens a file, or a pasted record, position or link.
import { Game, KharbgaError } from "kharbga";
import { findCode } from "../../remote/code.js";
import { encodeGame } from "../../remote/game-code.js";
import { field, make } from "../../shared/dom.js";
import { borrow, NAME_TAGS, SIDES } from "../../shared/games.js";
import { isolateName } from "../../shared/plural.js";
import { chooseFile } from "../files.js";
import { explain, words } from "../language.js";
import { type Stage, stageFields } from "../parts/fields.js";
import { store } from "../store.js";
import { button, go, linkButton, notice, page, remember, row, type Screen } from "../ui.js";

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

/** What a reader of one game says when it meets a second. */
const SECOND_GAME = ["misplaced-tag", "duplicate-tag", "text-after-result"];

function gameLink(game: Game, index: number): HTMLElement {
  const [t, tags, { outcome }] = [words(), game.tags(), game.state()];
  const names = SIDES.map((side) => tags[NAME_TAGS[side]])
    .filter(Boolean)
    .join(" – ");
  const result = !outcome ? t.games.unfinished : outcome.winner ? t.games.wonBy[outcome.winner] : t.games.drawn;
  const facts = [names, tags.Event, t.turnCount(game.turns().length), result]
    .filter(Boolean)
    .map((fact) => isolateName(fact ?? ""));
  return linkButton(`#g=${encodeGame(game)}`, `${index + 1}. ${facts.join(" · ")}`);
}

/** The games of a file of several, as links. */
function gameLinks(text: string): HTMLElement[] {
  return Game.fromRecords(text).map((game, index) => borrow(game, () => gameLink(game, index)));
}

export const open: Screen = () => {
  const t = words().open;
  const pasted = make("textarea", { name: "text", dir: "ltr", rows: "6", spellcheck: "false", autocapitalize: "off" });
  const refusal = notice();
  const stage: Stage = { turn: "attacker", phase: "move" };
  const question = stageFields(stage);
  question.hidden = true;

  const several = make("div", { class: "stack several" });

  const list = (text: string): void => {
    try {
      several.replaceChildren(make("h2", {}, t.several), ...gameLinks(text));
      several.querySelector("a")?.focus();
      // So that Back from one game returns to the others.
      remember({ several: text });
    } catch (error) {
      refusal.textContent = explain(error);
    }
  };
  const show = (text: string): void => {
    refusal.textContent = several.textContent = "";
    try {
      if (!text.trim()) refusal.textContent = t.empty;
      else go(`#g=${codeFor(text, question.hidden ? {} : stage)}`);
    } catch (error) {
      if (error instanceof KharbgaError && SECOND_GAME.includes(error.code)) {
        list(text);
        return;
      }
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
  if (history.state?.several) list(history.state.several);
  return page(
    t.title,
    field(t.file, file),
    field(t.paste, pasted),
    refusal,
    question,
    row(button("open", t.action, () => show(pasted.value), "primary")),
    several,
  );
};

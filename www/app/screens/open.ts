// Opens a file, or a pasted record, position or link.
import { Game, KharbgaError, type Side, type State } from "kharbga";
import { make } from "../../shared/dom.js";
import { SIDES } from "../../shared/games.js";
import { readText } from "../files.js";
import { explain, words } from "../language.js";
import { decodeGame, encodeGame } from "../link.js";
import { chosenRules } from "../store/settings.js";
import { button, field, go, notice, page, row, type Screen, select } from "../ui.js";

const PHASES: State["phase"][] = ["move", "place", "open", "pay"];

export type Moment = { side: Side; phase: State["phase"] };

/** The fields that say whose turn it is and in what phase. They keep `moment` up to date. */
export function momentFields(moment: Moment, changed: () => void = () => {}): HTMLElement {
  const t = words();
  const change = (part: Partial<Moment>): void => {
    Object.assign(moment, part);
    changed();
  };
  return row(
    field(
      t.open.side,
      select(
        "turn",
        SIDES,
        (side) => t.sides[side],
        moment.side,
        (side) => change({ side }),
      ),
    ),
    field(
      t.open.phase,
      select(
        "phase",
        PHASES,
        (phase) => t.phases[phase],
        moment.phase,
        (phase) => change({ phase }),
      ),
    ),
  );
}

export const positionText = (board: string, { side, phase }: Moment): string => `${board} ${side.charAt(0)} ${phase}`;

function readAnything(text: string, moment: Moment | null): Game {
  const link = /^\s*[^\s#]*#g=(\S*)\s*$/.exec(text);
  if (link) return decodeGame(link[1] ?? "");
  // Only a board has this many slashes outside tags and comments.
  const board = /^[^[{/]*(\/[^[{/]*){2,}$/.test(text) && !/\/\s*2\s*[-–]/.test(text) && text.trim();
  if (!board) return Game.fromRecord(text);
  const bare = !/\s/.test(board);
  return new Game({ position: moment && bare ? positionText(board, moment) : board, rules: chosenRules() });
}

export const open: Screen = () => {
  const t = words().open;
  const pasted = make("textarea", { name: "text", dir: "ltr", rows: "6", spellcheck: "false", autocapitalize: "off" });
  const file = make("input", { type: "file", name: "file" });
  const refusal = notice();
  const moment: Moment = { side: "attacker", phase: "move" };
  const question = momentFields(moment);
  question.hidden = true;

  const show = (text: string): void => {
    try {
      if (!text.trim()) refusal.textContent = t.empty;
      else go(`#g=${encodeGame(readAnything(text, question.hidden ? null : moment))}`);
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
  file.onchange = async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const text = await readText(chosen);
    // So that the same file, once mended, can be chosen again.
    file.value = "";
    if (text === null) refusal.textContent = t.encoding;
    else show(text);
  };
  return page(
    t.title,
    field(t.file, file),
    field(t.paste, pasted),
    refusal,
    question,
    row(button("open", t.action, () => show(pasted.value), "primary")),
  );
};

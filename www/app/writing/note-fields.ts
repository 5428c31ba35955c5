// The mark, the comment and the fate of the turn that the author is at.
import type { TurnMark } from "kharbga";
import type { Study } from "../../play/study.js";
import { field, make } from "../../shared/dom.js";
import { words } from "../language.js";
import { button, row } from "../ui.js";

const MARKS: TurnMark[] = ["!!", "!", "!?", "?!", "?", "??"];

export function noteFields(study: Study): HTMLElement[] {
  const t = words().analysis;
  /** A line that was only being looked at is written down before it is written about. */
  const edit = (act: () => void) => (): void => {
    study.keep();
    act();
  };
  const marks = MARKS.map((mark) => {
    const item = button(
      `mark-${mark}`,
      mark,
      edit(() => study.setMark(study.turn?.mark === mark ? null : mark)),
    );
    item.setAttribute("aria-label", t.marks[mark]);
    return Object.assign(item, { title: t.marks[mark], dir: "ltr" });
  });
  const comment = make("textarea", { name: "comment", dir: "auto", rows: "2", class: "prose" });
  comment.onfocus = () => study.keep();
  comment.oninput = () => study.setNote({ ...study.note, text: comment.value });
  const labelled = field("", comment);
  const promote = button("promote", t.promote, () => study.promote());
  const remove = button("remove", t.remove, () => study.remove());

  const refresh = (): void => {
    const { turn, note, ahead, book, table } = study;
    const halfway = ahead && table.match.now.state.midTurn;
    for (const [index, item] of marks.entries()) {
      item.setAttribute("aria-pressed", String(!ahead && turn?.mark === MARKS[index]));
      item.disabled = halfway || !(turn || ahead);
    }
    const text = ahead ? "" : note.text;
    // The book keeps no spaces at a comment's ends, and one who is typing needs them.
    if (comment.value.trim() !== text.trim()) comment.value = text;
    comment.disabled = halfway;
    (labelled.firstChild as Element).textContent = ahead
      ? t.comment
      : turn
        ? t.commentOn(turn.notation)
        : t.openingComment;
    promote.hidden = ahead || book.cursor.path.length === 0;
    remove.hidden = ahead || !turn;
  };
  study.changes.on(refresh);
  refresh();
  return [
    make("div", { class: "marks", role: "group", "aria-label": t.mark }, ...marks),
    labelled,
    row(promote, remove),
  ];
}

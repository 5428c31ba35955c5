// Where a game is studied and written about: side lines, marks, comments and arrows, with the engine's advice.
import { MoveText } from "../../element/move-text.js";
import { Study } from "../../play/study.js";
import { make } from "../../shared/dom.js";
import { boardWords, explain, words } from "../language.js";
import { boardFor, boardPage } from "../parts/boards.js";
import { showSpot } from "../parts/spot.js";
import { iconButton, notice, type Screen } from "../ui.js";
import { EngineCard } from "../writing/engine-card.js";
import { gameToAnalyse, keepAnalysis } from "../writing/keeping.js";
import { noteFields } from "../writing/note-fields.js";
import { Pen } from "../writing/pen.js";
import { exportButtons, playOnForm } from "../writing/ways-out.js";

/** Goes through the line that the author is in, a turn at a time. */
function stepper(study: Study, signal: AbortSignal): HTMLElement[] {
  const { book } = study;
  const { cursor } = book;
  const back = (): void => {
    const start = study.ahead ? cursor.shown.count : (study.turn?.start ?? 0);
    const branch = cursor.path[cursor.path.length - 1];
    if (start === 0 && branch) book.show(branch[0], cursor.path.slice(0, -1));
    else book.show(start, cursor.path);
  };
  const forward = (): void => book.playThrough(cursor.read((line) => line.turns(cursor.shown.count)[0]?.end) ?? 0);
  const onKey = (event: KeyboardEvent): void => {
    const move = { ArrowLeft: back, ArrowRight: forward }[event.key];
    const taken = event.defaultPrevented || event.altKey || (event.target as Element).matches("textarea,select,input");
    if (!taken) move?.();
  };
  addEventListener("keydown", onKey, { signal });
  const buttons = [
    iconButton("first", boardWords().controls.first, () => book.show(0)),
    iconButton("back", words().back, back),
    iconButton("forward", words().forward, forward),
    iconButton("undo", words().analysis.undo, () => study.undo()),
  ];
  const refresh = (): void => {
    const earlier = study.ahead || cursor.depth > 0;
    const able = [earlier, earlier, cursor.shown.count < cursor.length, study.canUndo];
    for (const [index, item] of buttons.entries()) item.setAttribute("aria-disabled", String(!able[index]));
  };
  study.changes.on(refresh);
  refresh();
  return buttons;
}

export const analysis: Screen = ({ argument, spot, signal }) => {
  const t = words().analysis;
  const study = new Study(gameToAnalyse(argument));
  const { book } = study;
  showSpot(book, spot);
  signal.addEventListener("abort", () => study.park());
  keepAnalysis(study, signal);

  const board = boardFor(study.table, signal, { "data-writing": "" });
  const draw = (): void => {
    const { ahead, note } = study;
    board.overlay = {
      shapes: ahead ? [] : note.shapes,
      // The engine's arrow would be taken for one of the author's.
      steps: ahead || pen.colour || note.shapes.length ? [] : engine.advice,
      houses: pen.from ? [pen.from] : [],
      message: pen.colour && (pen.from ? t.drawTo : t.drawFrom),
    };
  };
  const engine = new EngineCard(study, draw, signal);
  const pen = new Pen(study, board, draw);
  const moves = new MoveText(book);
  const refusal = notice();
  const refresh = (): void => {
    engine.update();
    moves.follow();
    draw();
  };
  const rewrite = (): void => {
    refusal.textContent = "";
    moves.write(book.match.game);
  };
  moves.element.setAttribute("aria-label", words().turns);
  book.match.changes.on(rewrite);
  study.changes.on(refresh);
  study.refusals.on((error) => {
    refusal.textContent = explain(error);
  });
  rewrite();
  refresh();
  requestAnimationFrame(() => moves.follow(true));

  return boardPage(
    t.title,
    board,
    make("div", { class: "tools", dir: "ltr" }, make("div", {}, ...stepper(study, signal)), pen.element),
    refusal,
    engine.element,
    moves.element,
    ...noteFields(study),
    ...exportButtons(study),
    playOnForm(study),
  );
};

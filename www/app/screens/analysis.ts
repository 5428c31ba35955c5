// A board on which both sides can be played, with the engine's best line.
import type { Game, SearchResult } from "kharbga";
import { make } from "../../shared/dom.js";
import { borrow, rewind } from "../../shared/games.js";
import { words } from "../language.js";
import { attackerChances } from "../learn/chances.js";
import { decodeGame, encodeGame } from "../link.js";
import { turnList } from "../turn-list.js";
import { boardPage, button, go, makeBoard, paragraph, row, type Screen } from "../ui.js";
import { editor } from "./editor.js";
import { playOnFrom } from "./play.js";

const THINKING_MS = 4000;
const LONGEST_LINE = 12;

export const analysis: Screen = (visit) => {
  if (!visit.argument) return editor(visit);
  const t = words().analysis;
  const board = makeBoard({ opponent: "human", controls: "none" });
  board.game = decodeGame(visit.argument);
  const verdict = paragraph();
  const line = make("p", { class: "line", dir: "ltr" });
  const shown = (): Game => rewind(board.game, board.shownStep);
  let thinking = new AbortController();

  const forget = (): void => {
    thinking.abort();
    board.overlay = null;
  };
  const think = async (): Promise<void> => {
    forget();
    thinking = new AbortController();
    const { signal } = thinking;
    const game = shown();
    const onProgress = (best: SearchResult): void => {
      verdict.textContent = t.verdict(attackerChances(game, best), best.depth);
      line.textContent = best.line.slice(0, LONGEST_LINE).join(" ");
      board.overlay = { steps: best.steps };
    };
    verdict.textContent = line.textContent = "";
    versus.disabled = Boolean(game.state().outcome);
    try {
      if (!versus.disabled && !visit.signal.aborted) await game.think({ timeMs: THINKING_MS, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      game.free();
    }
  };
  board.addEventListener("kharbga-show", think);
  board.addEventListener("kharbga-change", () => {
    forget();
    // The address holds the analysis, so a reload keeps it.
    history.replaceState(null, "", `#/analysis/${borrow(board.game, encodeGame)}`);
  });
  visit.signal.addEventListener("abort", () => thinking.abort());

  const versus = button(
    "play-computer",
    words().playOnComputer,
    () => borrow(shown(), (game) => playOnFrom(game, "computer")),
    "primary",
  );
  const onward = (screen: string, text: string): HTMLElement =>
    button(screen, text, () => go(`#/${screen}/${borrow(shown(), encodeGame)}`));
  const engine = make("div", { class: "card engine" }, verdict, line);
  return boardPage(
    t.title,
    board,
    engine,
    turnList(board),
    row(versus, onward("edit", t.setUp)),
    row(onward("share", t.copyLink), onward("embed", t.copySnippet)),
  );
};

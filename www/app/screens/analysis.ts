// A board on which both sides can be played, with the engine's best line.
import type { Game, SearchResult } from "kharbga";
import { PERSON } from "../../play/seats.js";
import { decodeGame, encodeGame } from "../../remote/game-code.js";
import { make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { words } from "../language.js";
import { attackerChances } from "../learn/chances.js";
import { boardFor, boardPage, tableFor } from "../parts/boards.js";
import { playOn } from "../parts/destinations.js";
import { turnList } from "../parts/turn-list.js";
import { button, go, paragraph, remember, row, type Screen } from "../ui.js";

const THINKING_MS = 4000;
const LONGEST_LINE = 12;

export const analysis: Screen = (visit) => {
  const t = words().analysis;
  const table = tableFor(decodeGame(visit.argument), visit.signal, PERSON);
  const board = boardFor(table, visit.signal);
  const verdict = paragraph();
  const line = make("p", { class: "line", dir: "ltr" });
  const shown = (): Game => table.cursor.copy();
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
  table.match.changes.on(() => {
    forget();
    // The address holds the analysis, so a reload keeps it.
    remember(null, `#/analysis/${encodeGame(table.match.game)}`);
  });
  visit.signal.addEventListener("abort", () => thinking.abort());

  const versus = button("play-computer", words().playOnComputer, () => playOn(shown(), "computer"), "primary");
  const onward = (screen: string, text: string): HTMLElement =>
    button(screen, text, () => go(`#/${screen}/${borrow(shown(), encodeGame)}`));
  const engine = make("div", { class: "card engine" }, verdict, line);
  return boardPage(
    t.title,
    board,
    engine,
    turnList(table, visit.signal),
    row(versus, onward("edit", t.setUp)),
    row(onward("share", t.copyLink), onward("embed", t.copySnippet)),
  );
};

import type { Turn } from "kharbga";
import { decodeGame } from "../../remote/game-code.js";
import { make } from "../../shared/dom.js";
import { boardWords, words } from "../language.js";
import { Graph } from "../learn/graph.js";
import { type Mistake, reviewGame } from "../learn/review.js";
import { boardFor, boardPage, tableFor } from "../parts/boards.js";
import { playOn } from "../parts/destinations.js";
import { button, go, linkButton, notice, page, paragraph, row, type Screen } from "../ui.js";

export const review: Screen = ({ argument, signal }) => {
  const t = words().review;
  const game = decodeGame(argument);
  const [turns, history] = [game.turns(), game.history()];
  if (turns.length === 0) return page(t.title, paragraph(t.nothing), row(linkButton("#/", words().backToGame)));

  const table = tableFor(game, signal);
  const board = boardFor(table, signal);
  let mistakes: Mistake[] = [];
  let shown = turns.length;

  /** Shows the game after `count` turns, with the better turn if the next was a mistake. */
  const choose = (count: number): void => {
    const end = turns[count - 1]?.end ?? 0;
    // One turn forward is played out; any other distance is a jump.
    if (count === shown + 1) table.playThrough(end);
    else table.show(end);
    shown = count;
    const standing = graph.point(count);
    const mistake = mistakes.find(({ index }) => index === count);
    board.overlay = mistake
      ? { steps: mistake.better, message: describe(mistake) }
      : standing
        ? { message: standing }
        : null;
    again.hidden = !mistake;
  };
  const describe = ({ index, better, from, to }: Mistake): string => {
    const { side, notation } = turns[index] as Turn;
    return t.mistake(boardWords().sides[side], notation, better.join(" "), from, to);
  };
  const tryAgain = (): void => playOn(table.cursor.copy(), "computer");

  const graph = new Graph(turns.length, turns.filter((turn) => history[turn.start]?.kind === "place").length, choose);
  const again = button("try-again", t.tryAgain, tryAgain, "primary");
  const bar = make("progress", { max: "1", value: "0", "aria-label": t.working });
  const stop = new AbortController();
  const working = row(
    bar,
    button("cancel", words().cancel, () => stop.abort()),
  );
  const summary = notice("status");
  const findings = make("div", { class: "row findings" });
  again.hidden = true;
  signal.addEventListener("abort", () => stop.abort());

  const onProgress = (share: number, chances: number[]): void => {
    bar.value = share;
    graph.plot(chances);
  };
  reviewGame(game, stop.signal, onProgress)
    .then((result) => {
      mistakes = result.mistakes;
      graph.plot(
        result.chances,
        mistakes.map(({ index }) => index),
      );
      summary.textContent = mistakes.length ? t.decisive : t.noMistakes;
      for (const { index } of mistakes) {
        const { number, notation, side } = turns[index] as Turn;
        findings.append(
          Object.assign(
            button("mistake", `${number}. ${notation}`, () => choose(index), side),
            { dir: "ltr" },
          ),
        );
      }
      choose(mistakes[0]?.index ?? shown);
    })
    .catch((error) => {
      if (!stop.signal.aborted) throw error;
      summary.textContent = t.cancelled;
      findings.append(button("restart", t.restart, () => go(location.hash)));
    })
    .finally(() => working.remove());
  graph.point(shown);
  return boardPage(
    t.title,
    board,
    graph.element,
    working,
    row(again),
    summary,
    findings,
    row(linkButton(`#g=${argument}`, words().games.replay), linkButton("#/", words().backToGame)),
  );
};

// A game with its mistakes marked, explained and played out.
import type { Game, Side } from "kharbga";
import { decodeGame, encodeGame } from "../../remote/game-code.js";
import { field, make, select, setText } from "../../shared/dom.js";
import { borrow, NAME_TAGS, otherSide, SIDES } from "../../shared/games.js";
import { adaptedLevel } from "../../store/site/results.js";
import { boardWords, words } from "../language.js";
import { boardFor, boardPage, tableFor } from "../parts/boards.js";
import { playOn } from "../parts/destinations.js";
import { spotOf } from "../parts/spot.js";
import { annotate, type Finding } from "../review/annotate.js";
import { Graph } from "../review/graph.js";
import { Judge, lend } from "../review/judge.js";
import { keepReview, keptReview } from "../review/kept.js";
import { legend } from "../review/legend.js";
import { firstToShow, type Review, type ReviewOptions, reviewGame } from "../review/review.js";
import { reviewAddress, type Seat, seatOf } from "../review/seat.js";
import { type Branch, turnLabel } from "../review/telling.js";
import { Tour } from "../review/tour.js";
import { store } from "../store.js";
import {
  aside,
  button,
  go,
  iconButton,
  linkButton,
  notice,
  page,
  paragraph,
  remember,
  row,
  type Screen,
} from "../ui.js";

const BRANCHES = ["played", "better"] as const;

/** For a game that was not against the computer: the level that a new game would have. */
function usualLevel(): number {
  const { adaptive, level } = store.players.get();
  return adaptive ? adaptedLevel(store.results.get()) : level;
}

/** The game for this screen's board, which names the player as the play screen did. */
function seated(code: string, { side, level }: Seat): Game {
  const game = decodeGame(code);
  const name = (named: Side, text: string): void =>
    game.setTag(NAME_TAGS[named], game.tags()[NAME_TAGS[named]] ?? text);
  if (side) name(side, boardWords().you);
  if (side && level) name(otherSide(side), boardWords().computer(level));
  return game;
}

function sideField(code: string, seat: Seat): HTMLElement {
  const t = words().review;
  const choose = (side: Side | ""): void => {
    remember(null, reviewAddress(code, { ...seat, side: side || undefined }));
    go(location.hash);
    document.querySelector<HTMLElement>("[name=side]")?.focus({ preventScroll: true });
  };
  const nameOf = (side: Side | ""): string => (side ? boardWords().sides[side] : t.neither);
  return field(t.ownSide, select<Side | "">("side", [...SIDES, ""], nameOf, seat.side ?? "", choose));
}

export const review: Screen = ({ argument: code, signal }) => {
  const t = words().review;
  const seat = seatOf(location.hash);
  const { side: mine, level = usualLevel() } = seat;
  const table = tableFor(seated(code, seat), signal);
  const tour = new Tour(table);
  const { turns } = tour;
  if (turns.length === 0) return page(t.title, paragraph(t.nothing), row(linkButton("#/", words().backToGame)));

  const board = boardFor(table, signal);
  const steps = table.match.game.history();
  const placing = turns.filter(({ start }) => steps[start]?.kind === "place").length;
  const graph = new Graph(turns.length, placing, (played) => tour.goTo(played));
  const previous = iconButton("back", t.previous, () => tour.previous());
  const next = iconButton("forward", t.next, () => tour.next());
  const lineButton = (branch: Branch): HTMLButtonElement =>
    button(`line-${branch}`, t.show[branch], () => tour.playLine(branch), branch);
  const lines = { played: lineButton("played"), better: lineButton("better") };
  const leave = button("leave-line", t.leaveLine, () => {
    tour.goTo(tour.played);
    lines.played.focus({ preventScroll: true });
  });
  const tryAgain = (): void => {
    const { count, side } = tour.retry(mine);
    playOn(
      borrow(decodeGame(code), (game) => game.at(count)),
      "computer",
      { side, level },
    );
  };
  const why = Object.assign(notice("status"), { className: "why" });
  const trying = aside("");
  const summary = notice("status");
  const findings = make("div", { class: "row findings" });
  const exports = row(linkButton(`#g=${code}`, words().games.replay), linkButton("#/", words().backToGame));
  const labelOf = ({ turn, mark }: Finding): string => turnLabel(turn) + mark;

  /** What the board shows, in words. */
  const caption = (): string => {
    const { finding, line, played } = tour;
    if (line) {
      const { count, note } = table.cursor.shown;
      const label = count > 0 && t.after(turnLabel(line.turns.find(({ end }) => end >= count)));
      return [label, note.text].filter(Boolean).join("\n");
    }
    if (finding)
      return `${t.played(finding.turn.side === mine ? "you" : finding.turn.side, labelOf(finding))}\n${finding.chances}`;
    const chances = graph.chancesAt(played);
    const where = played > 0 ? t.after(turnLabel(turns[played - 1])) : t.start;
    return chances === undefined ? where : `${where}\n${t.standing(chances)}`;
  };
  const refresh = (): void => {
    const { finding, line, played } = tour;
    const { shown, length } = table.cursor;
    const message = caption();
    // At an ending the board's own words say who won, and how.
    const said = shown.state.outcome ? undefined : message;
    if (board.overlay?.message !== said) board.overlay = { message: said };
    graph.point(played, message);
    previous.setAttribute("aria-disabled", String(!line && played === 0));
    next.setAttribute("aria-disabled", String(shown.count === length));
    for (const branch of BRANCHES) {
      lines[branch].disabled = finding?.sideLines[branch] === undefined;
      lines[branch].setAttribute("aria-pressed", String(line?.branch === branch));
    }
    leave.hidden = !line;
    setText(why, finding?.why ?? "");
    setText(trying, t.tryingAs(tour.retry(mine).side, level));
    for (const [index, other] of tour.findings.entries())
      findings.children[index]?.setAttribute("aria-pressed", String(other === finding));
  };

  const present = (result: Review): void => {
    const annotated = seated(code, seat);
    tour.findings = annotate(annotated, result, t, mine);
    table.match.load(annotated);
    graph.plot(
      result.points,
      result.mistakes.map(({ index }) => index),
    );
    const first = firstToShow(result, turns, mine);
    summary.textContent = first ? t.decisive : result.mistakes.length ? t.noOwnMistakes : t.noMistakes;
    for (const finding of tour.findings) {
      const choose = button("mistake", labelOf(finding), () => tour.goTo(finding.mistake.index), finding.turn.side);
      findings.append(Object.assign(choose, { dir: "ltr" }));
    }
    /** What leaves this screen may have other readers, so it calls nobody "you". */
    const sendTo = (address: (code: string) => string) => (): void =>
      borrow(decodeGame(code), (game) => {
        annotate(game, result, t);
        go(address(encodeGame(game)));
      });
    exports.prepend(
      button(
        "analyse",
        words().analysis.title,
        sendTo((code) => `#/analysis/${code}/${spotOf(table.cursor)}`),
      ),
      button(
        "share",
        t.share,
        sendTo((code) => `#/share/${code}`),
      ),
    );
    // Whoever has begun to look round keeps their place.
    const played = tour.moved ? tour.played : (first?.index ?? tour.played);
    table.show(turns[played - 1]?.end ?? 0);
    tour.played = played;
    refresh();
  };

  const work = (): HTMLElement => {
    const stop = new AbortController();
    const bar = make("progress", { max: "1", value: "0", "aria-label": t.working });
    const working = row(
      bar,
      button("cancel", words().cancel, () => stop.abort()),
    );
    signal.addEventListener("abort", () => stop.abort());
    const onProgress: ReviewOptions["onProgress"] = (share, points) => {
      bar.value = share;
      graph.plot(points);
      refresh();
    };
    lend(decodeGame(code), (game) => reviewGame(game, { mine, judge: new Judge(stop.signal), onProgress }))
      .then((result) => {
        keepReview(store.shelf, code, mine, result);
        if (!signal.aborted) present(result);
      })
      .catch((error) => {
        if (!stop.signal.aborted) throw error;
        summary.textContent = t.cancelled;
        findings.append(button("restart", t.restart, () => go(location.hash)));
      })
      .finally(() => working.remove());
    return working;
  };

  const { reviewed } = history.state ?? {};
  if (Number.isInteger(reviewed)) tour.goTo(reviewed);
  tour.changes.on(() => {
    if (history.state?.reviewed !== tour.played) remember({ reviewed: tour.played });
    refresh();
  }, signal);
  signal.addEventListener("abort", () => tour.pause());
  const kept = keptReview(store.shelf, code, mine);
  if (kept) present(kept);
  refresh();
  const screen = boardPage(
    t.title,
    board,
    make("div", { class: "stepper", dir: "ltr" }, previous, graph.element, next),
    row(lines.played, lines.better, button("try-again", t.tryAgain, tryAgain, "primary")),
    kept ? "" : work(),
    why,
    leave,
    summary,
    findings,
    ...legend(mine),
    trying,
    seat.level && mine ? "" : row(sideField(code, seat)),
    exports,
  );
  screen.classList.add("review");
  return screen;
};

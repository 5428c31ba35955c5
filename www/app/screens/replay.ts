// A game from a link or a file. Looking at it stores nothing.
import type { Game } from "kharbga";
import { decodeGame } from "../../remote/game-code.js";
import { borrow, isAnnotated } from "../../shared/games.js";
import { isDefault } from "../../shared/rule-sets.js";
import { words } from "../language.js";
import { boardFor, boardPage, tableFor } from "../parts/boards.js";
import { playOn } from "../parts/destinations.js";
import { ruleSetName } from "../parts/rule-fields.js";
import { spotOf } from "../parts/spot.js";
import { turnList } from "../parts/turn-list.js";
import { reviewAddress, seatIn } from "../review/seat.js";
import { store } from "../store.js";
import { aside, button, go, linkButton, row, type Screen } from "../ui.js";

function answerFar(game: Game): void {
  store.farDesk.answer(game);
  go("#/");
}

export const replay: Screen = ({ argument, signal }) => {
  const t = words();
  const table = tableFor(decodeGame(argument), signal);
  const { rules } = table.match.now.state;
  const annotated = isAnnotated(table.match.game);
  // An opening comment asks to be read first.
  if (table.match.game.comment(0)) table.show(0);
  const shown = (): Game => table.cursor.copy();
  const playOnWithFriend = (): void => {
    // Whoever has gone back wants another line, not the saved game that this one leads to.
    if (table.cursor.past) store.desk.playFrom(shown(), "human");
    else store.desk.playOn(shown(), "human");
    go("#/");
  };
  const playing = row(
    button("play-on", t.playOnFriend, playOnWithFriend, "primary"),
    button("play-computer", t.playOnComputer, () => playOn(shown(), "computer")),
    button("play-far", t.far.answerFar, () => borrow(shown(), answerFar)),
  );
  const keep = button("keep-game", t.far.keep, () => playOn(table.match.game.clone(), "human"), "primary");
  const record = table.match.game.record();
  const kept = store.library.list().find((entry) => entry.record === record);
  const refresh = (): void => {
    // To play on from the very end would take a resignation back without a word.
    playing.hidden = Boolean(table.cursor.shown.state.outcome);
    keep.hidden = Boolean(kept) || !playing.hidden || table.match.now.count === 0;
  };
  table.transitions.on(refresh);
  refresh();
  const others = row(
    linkButton(reviewAddress(argument, kept && seatIn(kept)), t.review.title),
    button("analyse", t.analysis.title, () => go(`#/analysis/${argument}/${spotOf(table.cursor)}`)),
    linkButton(`#/share/${argument}`, t.share.title),
  );
  return boardPage(
    t.games.replay,
    boardFor(table, signal, annotated ? { moves: "", controls: "replay" } : {}),
    annotated ? "" : turnList(table, signal),
    isDefault(rules) ? "" : aside(t.ruleSets.named(ruleSetName(rules))),
    playing,
    keep,
    others,
  );
};

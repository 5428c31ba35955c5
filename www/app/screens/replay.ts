// A game from a link or a file. Looking at it stores nothing.
import type { Game } from "kharbga";
import { borrow, rewind } from "../../shared/games.js";
import { words } from "../language.js";
import { decodeGame, encodeGame } from "../link.js";
import type { Players } from "../store/games.js";
import { turnList } from "../turn-list.js";
import { boardPage, button, go, linkButton, makeBoard, row, type Screen } from "../ui.js";
import { playOnFrom } from "./play.js";

export const replay: Screen = ({ argument }) => {
  const t = words();
  const game = decodeGame(argument);
  const board = makeBoard({ readonly: "", controls: "none" });
  board.game = game;

  const shown = (): Game => rewind(game.clone(), board.shownStep);
  const playOn = (opponent: Players["opponent"]) => (): void => borrow(shown(), (from) => playOnFrom(from, opponent));
  const playing = row(
    button("play-on", t.playOnFriend, playOn("human"), "primary"),
    button("play-computer", t.playOnComputer, playOn("computer")),
  );
  board.addEventListener("kharbga-show", () => {
    playing.hidden = borrow(shown(), (from) => Boolean(from.state().outcome));
  });
  const others = row(
    linkButton(`#/review/${argument}`, t.review.title),
    button("analyse", t.analysis.title, () => go(`#/analysis/${borrow(shown(), encodeGame)}`)),
    linkButton(`#/share/${argument}`, t.share.title),
  );
  return boardPage(t.games.replay, board, turnList(board), playing, others);
};

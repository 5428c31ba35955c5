// The first screen: the game in progress.
import { computer, type Loan } from "../../play/seats.js";
import { icon, make } from "../../shared/dom.js";
import { boardWords, words } from "../language.js";
import { encodeGame } from "../link.js";
import { boardFor, boardPage } from "../parts/boards.js";
import { turnList } from "../parts/turn-list.js";
import { settings, store } from "../store.js";
import { button, go, ICONS, iconButton, linkButton, row, type Screen } from "../ui.js";

/** Level 5 is strong enough not to throw the game away, and quick on a phone. */
const PLACING: Loan = { seat: computer(5), lasts: ({ phase }) => phase === "place" };

function welcome(): HTMLElement {
  const t = words();
  const answer = (): void => {
    store.settings.update({ welcomed: true });
    offer.hidden = true;
  };
  const lessons = linkButton("#/learn", t.welcomeAction, "primary");
  lessons.onclick = answer;
  const offer = make(
    "div",
    { class: "row welcome" },
    make("span", {}, t.welcome),
    lessons,
    iconButton("close", t.dismiss, answer),
  );
  offer.hidden = settings().welcomed;
  return offer;
}

export const play: Screen = ({ signal }) => {
  const t = words();
  const sitting = store.desk.current();
  const { table, match } = sitting;
  table.show(match.now.count);
  const board = boardFor(table, signal, { controls: "undo hint resign draw", "data-playing": "" });
  board.append(make("a", { slot: "controls", href: "#/new", class: "bar-button" }, icon(ICONS.new), t.newShort));

  const withGame = (screen: string) => (): void => go(`#/${screen}/${encodeGame(match.game)}`);
  const finishText = sitting.notes.opponent === "human" ? t.finishForUs : t.finishForMe;
  const finish = button("finish-placing", finishText, () => match.lend(PLACING));
  const rematch = (): void => {
    store.desk.rematch();
    go("#/");
  };
  const placing = row(finish, linkButton("#/new", t.quickStart));
  const ended = row(
    button("rematch", t.rematch, rematch, "primary"),
    button("review", t.review.title, withGame("review")),
  );
  const sharing = row(button("share", t.share.title, withGame("share")), linkButton("#/rules", t.rules.title));
  const score = make("p", { class: "score" });

  const refresh = (): void => {
    const { phase, outcome } = match.now.state;
    const { opponent, side } = sitting.notes;
    placing.hidden = phase !== "place" || Boolean(outcome);
    finish.disabled = Boolean(match.loan) || !table.showsLatest;
    ended.hidden = !outcome;
    const [own, other] = sitting.score;
    score.hidden = sitting.notes.score[0] + sitting.notes.score[1] === 0;
    score.textContent =
      opponent === "human" ? t.scoreOfFriends(own, other, boardWords().sides[side]) : t.score(own, other);
  };
  table.transitions.on(refresh, signal);
  refresh();
  return boardPage(t.play, board, welcome(), ended, score, placing, turnList(table, signal), sharing);
};

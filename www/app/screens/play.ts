// The first screen: the game in progress.
import { computer, type Loan } from "../../play/seats.js";
import { encodeGame } from "../../remote/game-code.js";
import { make } from "../../shared/dom.js";
import { isDefault, ruleSetOf } from "../../shared/rule-sets.js";
import type { Sitting } from "../../store/site/sitting.js";
import { boardWords, words } from "../language.js";
import { boardFor, boardPage } from "../parts/boards.js";
import { startRematch } from "../parts/destinations.js";
import { friendName } from "../parts/far-fields.js";
import { farPanel } from "../parts/far-panel.js";
import { addPageTurner, barButton, barLink, onPage } from "../parts/play-bar.js";
import { ruleSetName } from "../parts/rule-fields.js";
import { turnList } from "../parts/turn-list.js";
import { readyMade } from "../ready-made.js";
import { reviewAddress, seatIn } from "../review/seat.js";
import { settings, store } from "../store.js";
import { aside, button, go, ICONS, iconButton, linkButton, type Screen } from "../ui.js";

/** Level 5 is strong enough not to throw the game away, and quick on a phone. */
const PLACING: Loan = { seat: computer(5), lasts: ({ phase }) => phase === "place" };

function scoreText({ notes, far, score: [own, other] }: Sitting): string {
  const t = words();
  if (far && !far.ledger.watching) return t.far.score(own, other, friendName(far.ledger));
  return notes.opponent === "human"
    ? t.scoreOfFriends(own, other, boardWords().sides[notes.side])
    : t.score(own, other);
}

/** Plays out all that the friend has done since the player's own last turn, a payment too. */
function showFriendsTurn(sitting: Sitting): void {
  const { table, match, notes } = sitting;
  sitting.unseen = false;
  table.replay(
    match.game
      .turns()
      .filter((turn) => turn.side === notes.side)
      .pop()?.end ?? 0,
  );
}

function welcome(answered: () => void): HTMLElement {
  const t = words();
  const answer = (): void => {
    store.settings.update({ welcomed: true });
    answered();
  };
  const lessons = linkButton("#/learn", t.welcomeAction, "primary");
  lessons.onclick = answer;
  return make(
    "div",
    { class: "row welcome" },
    make("span", {}, t.welcome),
    lessons,
    iconButton("close", t.dismiss, answer),
  );
}

export const play: Screen = ({ signal }) => {
  const t = words();
  const sitting = store.desk.current();
  const { table, match, far } = sitting;
  table.show(match.now.count);
  const controls = (): string =>
    !far ? "undo hint resign draw count finish" : far.ledger.watching ? "none" : "undo resign";
  const board = boardFor(table, signal, { controls: controls(), "data-playing": "" });
  const { bar = [], first = [], rest = [] } = far ? farPanel(sitting, far, signal) : {};

  const newGame = barLink("#/new", "main", ICONS.new, t.newShort);
  newGame.classList.add("first");
  const quickStart = barButton("quick-start", "main", ICONS.quick, t.quickStart, () => {
    store.desk.quickStart(readyMade);
    go("#/");
  });
  // Among the board's own buttons, which have room once the game is over and are in view on the smallest phone.
  const rematch = onPage("main", button("rematch", t.rematch, startRematch, "primary"));
  const toReview = (): void => go(reviewAddress(encodeGame(match.game), seatIn(sitting.notes)));
  const review = onPage("main", button("review", t.review.title, toReview));
  const share = barButton("share", "more", ICONS.share, t.share.title, () => go(`#/share/${encodeGame(match.game)}`));
  board.append(newGame, quickStart, ...bar, rematch, review, share);

  const finishText = sitting.notes.opponent === "human" ? t.finishForUs : t.finishForMe;
  const finish = button("finish-placing", finishText, () => match.lend(PLACING));
  const ruleSet = ruleSetOf(match.now.state.rules);
  const score = make("p", { class: "score" });
  const fairness = aside(t.fairMatch);

  const refresh = (): void => {
    const { phase, outcome, dogs } = match.now.state;
    const placing = phase === "place" && !outcome && !far;
    // Until the player's first dog there is nothing to take back or give up.
    const fresh = placing && !match.canUndo && dogs.attacker.length + dogs.defender.length <= 2;
    if (board.getAttribute("controls") !== controls()) board.setAttribute("controls", controls());
    board.toggleAttribute("data-fresh", fresh);
    quickStart.hidden = !fresh;
    // Someone who has begun to play needs the room for the rest.
    lessons.hidden = !placing || match.now.count >= 4 || settings().welcomed;
    finish.hidden = !placing || (board.dataset.page === "main" && (fresh || !lessons.hidden));
    finish.disabled = Boolean(match.loan) || !table.showsLatest;
    for (const control of [rematch, review]) control.hidden = !outcome;
    // The friend cannot begin the next game without this one's result.
    rematch.disabled = Boolean(far?.owes);
    score.hidden = sitting.score[0] + sitting.score[1] === 0;
    score.textContent = scoreText(sitting);
    fairness.hidden = !outcome || !sitting.opensMatch;
  };
  const lessons = welcome(refresh);
  table.transitions.on(refresh, signal);
  addPageTurner(board, match, refresh, signal);
  if (sitting.unseen) requestAnimationFrame(() => showFriendsTurn(sitting));
  return boardPage(
    t.play,
    board,
    ...first,
    score,
    fairness,
    finish,
    lessons,
    turnList(table, signal),
    ...rest,
    isDefault(ruleSet) ? "" : linkButton("#/rules", t.ruleSets.named(ruleSetName(ruleSet))),
  );
};

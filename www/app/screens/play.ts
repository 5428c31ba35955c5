// The first screen: the game in progress.
import { computer, type Loan } from "../../play/seats.js";
import { encodeGame } from "../../remote/game-code.js";
import { icon, make } from "../../shared/dom.js";
import { isDefault, ruleSetOf } from "../../shared/rule-sets.js";
import type { Sitting } from "../../store/site/sitting.js";
import { boardWords, words } from "../language.js";
import { boardFor, boardPage } from "../parts/boards.js";
import { startRematch } from "../parts/destinations.js";
import { friendName } from "../parts/far-fields.js";
import { farPanel } from "../parts/far-panel.js";
import { ruleSetName } from "../parts/rule-fields.js";
import { turnList } from "../parts/turn-list.js";
import { readyMade } from "../ready-made.js";
import { reviewAddress, seatIn } from "../review/seat.js";
import { settings, store } from "../store.js";
import { aside, button, go, ICONS, iconButton, linkButton, row, type Screen } from "../ui.js";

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
  board.append(make("a", { slot: "controls", href: "#/new", class: "bar-button" }, icon(ICONS.new), t.newShort));

  const withGame = (screen: string) => (): void => go(`#/${screen}/${encodeGame(match.game)}`);
  const finishText = sitting.notes.opponent === "human" ? t.finishForUs : t.finishForMe;
  const finish = button("finish-placing", finishText, () => match.lend(PLACING));
  const ruleSet = ruleSetOf(match.now.state.rules);
  const placing = row(
    finish,
    button("quick-start", t.quickStart, () => {
      store.desk.quickStart(readyMade);
      go("#/");
    }),
  );
  // Among the board's own buttons, which have room once the game is over and are in view on the smallest phone.
  const rematch = button("rematch", t.rematch, startRematch, "primary");
  const review = (): void => go(reviewAddress(encodeGame(match.game), seatIn(sitting.notes)));
  const ended = [rematch, button("review", t.review.title, review)];
  for (const control of ended) board.append(Object.assign(control, { slot: "controls" }));
  const sharing = row(
    button("share", t.share.title, withGame("share")),
    linkButton("#/rules", isDefault(ruleSet) ? t.rules.title : t.ruleSets.named(ruleSetName(ruleSet))),
  );
  const score = make("p", { class: "score" });
  const fairness = aside(t.fairMatch);

  const refresh = (): void => {
    const { phase, outcome } = match.now.state;
    placing.hidden = phase !== "place" || Boolean(outcome || far);
    if (board.getAttribute("controls") !== controls()) board.setAttribute("controls", controls());
    // Someone who has begun to play needs the room for the rest.
    lessons.hidden = placing.hidden || match.now.count >= 4 || settings().welcomed;
    finish.disabled = Boolean(match.loan) || !table.showsLatest;
    for (const control of ended) control.hidden = !outcome;
    // The friend cannot begin the next game without this one's result.
    rematch.disabled = Boolean(far?.owes);
    score.hidden = sitting.score[0] + sitting.score[1] === 0;
    score.textContent = scoreText(sitting);
    fairness.hidden = !outcome || !sitting.opensMatch;
  };
  const lessons = welcome(refresh);
  table.transitions.on(refresh, signal);
  refresh();
  const { above = [], bar = [], first = [], rest = [] } = far ? farPanel(sitting, far, signal) : {};
  board.append(...bar);
  if (sitting.unseen) requestAnimationFrame(() => showFriendsTurn(sitting));
  const screen = boardPage(
    t.play,
    board,
    ...first,
    score,
    fairness,
    lessons,
    placing,
    turnList(table, signal),
    ...rest,
    sharing,
  );
  board.before(...above);
  return screen;
};

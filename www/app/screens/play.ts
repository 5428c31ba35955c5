// The first screen: the game in progress, saved after every step.
import { Game, type Outcome } from "kharbga";
import type { KharbgaGame } from "kharbga/element";
import { icon, make } from "../../shared/dom.js";
import { borrow, otherSide } from "../../shared/games.js";
import { words } from "../language.js";
import { encodeGame } from "../link.js";
import {
  beginGame,
  currentGame,
  earlierStateOf,
  type Players,
  resume,
  type SavedGame,
  saveCurrent,
} from "../store/games.js";
import { changeSettings, chosenRules, settings } from "../store/settings.js";
import { turnList } from "../turn-list.js";
import { boardPage, button, go, ICONS, iconButton, linkButton, makeBoard, row, type Screen } from "../ui.js";

export const FIRST_PLAYERS: Players = { opponent: "computer", side: "attacker", level: 3 };
/** Strong enough not to throw the game away, and quick on a phone. */
const PLACING_LEVEL = 5;

/** Makes `game` the one in progress and goes to it. The game before stays in the list. */
export function startPlaying(game: Game, players: Players, score?: SavedGame["score"]): void {
  const earlier = players.opponent === "human" && earlierStateOf(game);
  if (earlier) resume(earlier);
  else beginGame(game.record(), players, score);
  saveCurrent(game.record());
  go("#/");
}

/** Plays on from `game` as the side to act, at the level last played. */
export function playOnFrom(game: Game, opponent: Players["opponent"]): void {
  startPlaying(game, { ...(currentGame() ?? FIRST_PLAYERS), opponent, side: game.state().turn });
}

function scoreAfter({ score: [own, other], side }: SavedGame, outcome: Outcome | null): SavedGame["score"] {
  if (!outcome) return [own, other];
  const points = outcome.winner ? Number(outcome.winner === side) : 0.5;
  return [own + points, other + 1 - points];
}

/** Places the player's remaining dogs, while the computer goes on placing its own. */
async function finishPlacing(board: KharbgaGame, players: Players, leaving: AbortSignal): Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  leaving.addEventListener("abort", () => stop.abort(), { signal });
  board.addEventListener("kharbga-change", ({ detail }) => detail.cause === "step" || stop.abort(), { signal });
  board.setAttribute("speed", "instant");
  try {
    for (let game = board.game; game.state().phase === "place" && !signal.aborted; game = board.game) {
      if (players.opponent === "computer" && game.state().turn !== players.side) {
        await new Promise((resume) => board.addEventListener("kharbga-change", resume, { once: true }));
        continue;
      }
      const { steps } = await game.think({ level: PLACING_LEVEL, signal });
      // The player may have placed a dog meanwhile.
      if (board.game.position() === game.position()) for (const step of steps) board.play(step);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    stop.abort();
    board.setAttribute("speed", settings().speed);
  }
}

function welcome(dismissed: () => void): HTMLElement {
  const t = words();
  const answer = (): void => {
    changeSettings({ welcomed: true });
    dismissed();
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
  const saved = currentGame() ?? beginGame(new Game({ rules: chosenRules() }).record(), FIRST_PLAYERS);
  const { opponent, side, level } = saved;
  const board = makeBoard({ opponent, side, level: String(level), controls: "undo hint resign draw" });
  board.toggleAttribute("threats", settings().threats);
  board.game = Game.fromRecord(saved.record);
  board.append(make("a", { slot: "controls", href: "#/new", class: "bar-button" }, icon(ICONS.new), t.newShort));

  const withGame = (screen: string) => (): void => go(`#/${screen}/${borrow(board.game, encodeGame)}`);
  const finish = button("finish-placing", opponent === "human" ? t.finishForUs : t.finishForMe, async () => {
    finish.disabled = true;
    await finishPlacing(board, saved, signal);
    finish.disabled = false;
  });
  const rematch = (): void => {
    const { rules, outcome } = board.game.state();
    startPlaying(new Game({ rules }), { ...saved, side: otherSide(side) }, scoreAfter(saved, outcome));
  };
  const placing = row(finish, linkButton("#/new", t.quickStart));
  const ended = row(
    button("rematch", t.rematch, rematch, "primary"),
    button("review", t.review.title, withGame("review")),
  );
  const sharing = row(button("share", t.share.title, withGame("share")), linkButton("#/rules", t.rules.title));
  const score = make("p", { class: "score" });

  const refresh = (): void => {
    const { phase, outcome } = borrow(board.game, (game) => game.state());
    offer.hidden = settings().welcomed;
    placing.hidden = phase !== "place" || Boolean(outcome);
    ended.hidden = !outcome;
    const [own, other] = scoreAfter(saved, outcome);
    score.hidden = saved.score[0] + saved.score[1] === 0;
    score.textContent = opponent === "human" ? t.scoreOfFriends(own, other, t.sides[side]) : t.score(own, other);
  };
  const offer = welcome(refresh);
  board.addEventListener("kharbga-change", ({ detail }) => {
    const record = borrow(board.game, (game) => game.record());
    // The line that was left stays in the list.
    if (detail.cause === "branch") beginGame(record, saved, saved.score);
    saveCurrent(record);
    refresh();
  });
  refresh();
  return boardPage(t.play, board, offer, ended, score, placing, turnList(board), sharing);
};

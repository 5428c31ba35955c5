import { Game } from "kharbga";
import { borrow, SIDES } from "../../shared/games.js";
import { words } from "../language.js";
import openings from "../openings.json";
import { currentGame, LEVELS, type Players } from "../store/games.js";
import { chosenRules } from "../store/settings.js";
import { button, field, linkButton, notice, page, paragraph, row, type Screen, select } from "../ui.js";
import { FIRST_PLAYERS, startPlaying } from "./play.js";

/** The fields that choose the opponent and the side. They keep `players` up to date. */
export function playerFields(players: Players): HTMLElement[] {
  const t = words();
  const choices = [...LEVELS, "human" as const];
  const name = (choice: number | "human"): string =>
    choice === "human" ? t.friend : t.level(choice, t.levels[choice - 1] ?? "");
  const opponent = select<number | "human">(
    "opponent",
    choices,
    name,
    players.opponent === "human" ? "human" : players.level,
    (choice) =>
      Object.assign(players, choice === "human" ? { opponent: choice } : { opponent: "computer", level: choice }),
  );
  const side = select(
    "side",
    SIDES,
    (side) => t.sideChoices[side],
    players.side,
    (side) => Object.assign(players, { side }),
  );
  return [field(t.opponent, opponent), field(t.yourSide, side)];
}

export const newGame: Screen = () => {
  const t = words();
  const current = currentGame();
  const players = { ...(current ?? FIRST_PLAYERS) };
  const begin = (position?: string): void => startPlaying(new Game({ position, rules: chosenRules() }), players);
  const warning = notice();
  const unfinished = (game: Game): boolean => game.history().length > 0 && !game.state().outcome;
  if (current && borrow(Game.fromRecord(current.record), unfinished)) warning.textContent = t.abandonWarning;
  return page(
    t.newGame,
    warning,
    ...playerFields(players),
    row(
      button("start", t.start, () => begin(), "primary"),
      button("quick-start", t.quickStart, () => begin(openings[Math.floor(Math.random() * openings.length)])),
    ),
    paragraph(t.quickStartHelp),
    row(linkButton("#/", t.backToGame)),
  );
};

// Saved games. Each has a key of its own, so that starting, opening or branching a game never replaces another.
import { Game, type Side } from "kharbga";
import { borrow, SIDES } from "../../shared/games.js";
import { keysStarting, oneOf, rawText, read, remove, write } from "./shelf.js";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
const KEY = "game:";
const TAB_KEY = "kharbga:current";

/** Against a friend, `side` is the first player's. */
export type Players = { opponent: "computer" | "human"; side: Side; level: number };

export type SavedGame = Players & {
  id: string;
  record: string;
  /** Points from the earlier games of a series of rematches: the player's, then the opponent's. */
  score: [number, number];
  /** Milliseconds since 1970. */
  updated: number;
};

let current: SavedGame | undefined;
/** What this tab last read or wrote under the current game's key. */
let lastSeen: string | null = null;

function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

function load(id: string): SavedGame | undefined {
  return read(KEY + id, ({ record, opponent, side, level, score, updated }): SavedGame => {
    Game.fromRecord(record as string).free();
    const [own, other] = score as number[];
    if (typeof own !== "number" || typeof other !== "number" || Number.isNaN(new Date(updated as number).getTime())) {
      throw new Error("the score or date is missing");
    }
    const players = { opponent: oneOf(["computer", "human"] as const, opponent), side: oneOf(SIDES, side) };
    return {
      id,
      record: record as string,
      ...players,
      level: oneOf(LEVELS, level),
      score: [own, other],
      updated: Number(updated),
    };
  });
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  const games = keysStarting(KEY).flatMap((key) => load(key.slice(KEY.length)) ?? []);
  return games.sort((first, second) => second.updated - first.updated);
}

/** Each tab remembers its own game across a reload. */
function tabGame(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(TAB_KEY, id);
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

export function resume(game: SavedGame): void {
  current = game;
  lastSeen = rawText(KEY + game.id);
  tabGame(game.id);
}

/** This tab's game, or else the one played last in any tab. */
export function currentGame(): SavedGame | undefined {
  if (!current) {
    const id = tabGame();
    const found = (id && load(id)) || savedGames()[0];
    if (found) resume(found);
  }
  return current;
}

/** Makes a game the current one, under a new key. Nothing is stored until it is saved. */
export function beginGame(
  record: string,
  { opponent, side, level }: Players,
  score: SavedGame["score"] = [0, 0],
): SavedGame {
  const game = { id: newId(), record, opponent, side, level, score, updated: Date.now() };
  resume(game);
  return game;
}

/** The saved game between friends that `game` goes on from, as each link of a game played by messages does. */
export function earlierStateOf(game: Game): SavedGame | undefined {
  const story = (game: Game): string[] => {
    const steps = game.history().map(({ notation, comment }) => JSON.stringify([notation, comment]));
    return [JSON.stringify([game.startPosition(), game.state().rules, game.tags()]), ...steps];
  };
  const whole = story(game);
  const leadsHere = (earlier: Game): boolean =>
    earlier.history().length > 0 &&
    !earlier.state().outcome &&
    story(earlier).every((part, index) => part === whole[index]);
  return savedGames().find(
    ({ opponent, record }) => opponent === "human" && borrow(Game.fromRecord(record), leadsHere),
  );
}

export function saveCurrent(record: string): void {
  if (!current) return;
  // Another tab has played on or deleted this game, so this tab's line of play becomes a game of its own.
  const forked = rawText(KEY + current.id) !== lastSeen;
  if (forked) resume({ ...current, id: newId() });
  current = { ...current, record, updated: Date.now() };
  const { id, ...stored } = current;
  lastSeen = write(KEY + id, stored) ?? lastSeen;
}

export function deleteGame(id: string): void {
  remove(KEY + id);
  if (current?.id === id) current = undefined;
}

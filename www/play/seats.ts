// Who plays a side. A new kind of player is a new `Seat`; nothing else needs to know it.
import type { Game, KharbgaError, Side, State } from "../index.js";
import { bySide } from "../shared/games.js";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export const DEFAULT_LEVEL = 3;
/** About a fortieth of a second. */
const HURRIED_NODES = 60_000;

export type TurnRequest = {
  /** Fires when the answer is no longer wanted. */
  signal: AbortSignal;
  /** A person is waiting for many turns to go by. */
  hurried: boolean;
  /** Tells the people at the board of a fault, while the answer is still awaited. */
  complain(error: KharbgaError): void;
};

export type Seat = {
  kind: "person" | "computer" | "script" | "remote" | "nobody";
  level?: number;
  /** It offers to resign or draw as a fair-minded player would. */
  bargains?: boolean;
  /** Gives the next steps, and leaves `game` as it is. A seat without it waits for steps from outside. */
  act?(game: Game, request: TurnRequest): string[] | Promise<string[]>;
};

export type Seats = Record<Side, Seat>;

/** `seat` plays for the people at the board for as long as `lasts` holds. */
export type Autoplay = { seat: Seat; lasts(state: State): boolean };

/** Plays by taps. */
export const PERSON: Seat = { kind: "person" };
export const NOBODY: Seat = { kind: "nobody" };

export function computer(level: number, workerSrc = ""): Seat {
  return {
    kind: "computer",
    level,
    bargains: true,
    act: async (game, { signal, hurried }) =>
      (await game.think({ level, signal, workerSrc, nodes: hurried ? HURRIED_NODES : undefined })).steps,
  };
}

/** Plays its part of `steps`, which hold both sides' from the start of the game. */
export function script(steps: readonly string[]): Seat {
  return { kind: "script", act: (game) => steps.slice(game.stepCount(), game.stepCount() + 1) };
}

/** What a player chooses for a new game. Between friends, `side` is the first player's. */
export type Players = { opponent: "computer" | "human"; side: Side; level: number };

/** `adaptive` is a computer whose level follows the player's results. */
export type Choice = Players & { adaptive?: boolean };

export const DEFAULT_PLAYERS: Players = { opponent: "computer", side: "attacker", level: DEFAULT_LEVEL };

export function seatsFor(
  { opponent, side, level }: Players,
  workerSrc?: string,
  machine = computer(level, workerSrc),
): Seats {
  return bySide((seated) => (opponent === "human" || seated === side ? PERSON : machine));
}

// Small things done with a `Game`, by its public methods.
import type { BareStep } from "../engine/types.js";
import { type Game, type House, KharbgaError, type Side } from "../index.js";

export const SIDES: readonly Side[] = ["attacker", "defender"];
/** The tags that hold the players' names. */
export const NAME_TAGS = { attacker: "Attacker", defender: "Defender" } as const;

export function otherSide(side: Side): Side {
  return side === "attacker" ? "defender" : "attacker";
}

export function bySide<T>(value: (side: Side) => T): Record<Side, T> {
  return { attacker: value("attacker"), defender: value("defender") };
}

/** The houses that a step names, in order. */
export function housesOf(step: BareStep): House[] {
  if (step.kind === "stop") return [];
  return step.kind === "move" ? [step.from, step.to] : step.kind === "pay" ? step.houses : [step.house];
}

/** Runs `work` on a game that is freed afterwards. */
export function borrow<T>(game: Game, work: (game: Game) => T): T {
  try {
    return work(game);
  } finally {
    game.free();
  }
}

/** For a `catch`: the refusal that was thrown. Anything else is a fault, and is thrown on. */
export function refusalOf(error: unknown): KharbgaError {
  if (error instanceof KharbgaError) return error;
  throw error;
}

/** Whether `later` holds all of `earlier`: its start, its rules, and its steps with their comments. */
export function continues(later: Game, earlier: Game): boolean {
  const story = (game: Game): string =>
    JSON.stringify([game.startPosition(), game.state().rules, game.history().slice(0, earlier.stepCount())]);
  return story(later) === story(earlier);
}

/** Whether the game has a comment, a mark or a side line. */
export function isAnnotated(game: Game): boolean {
  return (
    game.comment(0) !== null ||
    game.history().some((step) => step.comment !== undefined) ||
    game.turns().some((turn) => turn.mark || turn.sideLines)
  );
}

/** Runs `work` on the side lines of a turn, which are freed afterwards. */
export function inSideLines<T>(game: Game, index: number, work: (lines: Game[]) => T): T {
  const lines = game.sideLines(index);
  try {
    return work(lines);
  } finally {
    for (const line of lines) line.free();
  }
}

// A whole game as plain data, for the screens that list or send games and need no board.
import { Game, type Outcome, type Side, type State } from "../../index.js";
import { decodeGame, encodeGame } from "../../remote/game-code.js";
import { borrow, isAnnotated, NAME_TAGS } from "../../shared/games.js";
import type { Library } from "../../store/site/library.js";

export type Summary = {
  code: string;
  record: string;
  position: string;
  tags: Record<string, string>;
  rules: State["rules"];
  turn: Side;
  outcome: Outcome | null;
  steps: number;
  turns: number;
  annotated: boolean;
};

export function summaryOf(game: Game): Summary {
  const { rules, turn, outcome } = game.state();
  const counts = { steps: game.stepCount(), turns: game.turns().length };
  const texts = { code: encodeGame(game), record: game.record(), position: game.position(), tags: game.tags() };
  return { ...texts, ...counts, rules, turn, outcome, annotated: isAnnotated(game) };
}

export function summaryOfCode(code: string): Summary {
  return borrow(decodeGame(code), summaryOf);
}

export function summaryOfEntry(library: Library, key: string): Summary | undefined {
  const game = library.open(key);
  return game && borrow(game, summaryOf);
}

/** The code of the same game with a player named. Throws if the name cannot be kept. */
export function withName({ record }: Summary, side: Side, name: string): string {
  return borrow(Game.fromRecord(record), (game) => {
    game.setTag(NAME_TAGS[side], name || null);
    return encodeGame(game);
  });
}

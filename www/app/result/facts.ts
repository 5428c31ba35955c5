// What the result card and its picture say of a finished game.
import type { Side } from "kharbga";
import { endingOf } from "../../element/status.js";
import { type Character, characterAt, earnedBy, levelOf, nextCharacter } from "../../play/characters.js";
import { highlightsOf } from "../../play/highlights.js";
import { levelHistory } from "../../play/results.js";
import { bySide, NAME_TAGS, otherSide } from "../../shared/games.js";
import { characterName } from "../characters/words.js";
import { boardWords, words } from "../language.js";
import { moreWords } from "../more-words.js";
import type { CurrentGame } from "../state/current-game.js";
import { results } from "../state/site.js";

export type Facts = {
  headline: string;
  reason: string;
  /** The player has won, or one of two friends has. */
  isWin: boolean;
  /** The computer that was played. */
  character?: Character;
  players: Record<Side, { name: string; taken: number }>;
  chain: string;
};

/** `next` is a character that the game's star has shown. */
export type Earnings = { lines: string[]; star: boolean; next?: Character };

/** The picture has other readers, so with `forOthers` nobody is called "you". */
export function factsOf({ table, match, details }: CurrentGame, forOthers = false): Facts {
  const [t, board] = [moreWords().result, boardWords()];
  const { ownSide } = table;
  const winner = match.now.state.outcome?.winner;
  const computer = details.opponent === "computer" ? otherSide(details.side) : undefined;
  const nameOf = (side: Side): string => {
    if (side === computer) return characterName(details.level);
    if (side === ownSide && !forOthers) return board.you;
    return match.tags[NAME_TAGS[side]] ?? (side === ownSide ? t.me : board.sides[side]);
  };
  const { taken, chain } = highlightsOf(match.game);
  const ending = endingOf(table, match.now, board);
  const named = winner && (winner === computer || match.tags[NAME_TAGS[winner]]) && t.wins(nameOf(winner));
  const own = winner && winner === ownSide && (forOthers ? t.iWon : board.youWin);
  return {
    headline: own || named || (ending?.headline ?? ""),
    reason: ending?.detail ?? "",
    isWin: Boolean(winner && (!ownSide || winner === ownSide)),
    character: computer && characterAt(details.level),
    players: bySide((side) => ({ name: nameOf(side), taken: taken[side] })),
    chain: chain ? t.chain(chain.dogs, nameOf(chain.side)) : "",
  };
}

export function earningsOf({ details, isPractice }: CurrentGame): Earnings {
  const t = moreWords().result;
  const { level, side, resultKey, opponent } = details;
  if (isPractice || opponent !== "computer") return { lines: [], star: false };
  const all = results.value;
  const earned = earnedBy(all, resultKey);
  const reached = levelHistory(all).find(({ result }) => result === all.games[resultKey])?.level ?? level;
  const next = earned === "star" ? nextCharacter(all) : undefined;
  const lines = [
    // A rematch is the way to the star only if it is against the same character.
    earned === "star" ? t.star : earned && (reached === level ? t.forStar : t.firstWin)[side],
    reached !== level && t.level[reached > level ? "up" : "down"](words().level(reached)),
  ];
  return {
    lines: lines.filter((line) => typeof line === "string"),
    star: earned === "star",
    next: next && levelOf(next) > level ? next : undefined,
  };
}

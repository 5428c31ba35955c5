// An analysis lives in its address, so that Back and a reload return to it, and the last one in the store as well.
import { Game } from "kharbga";
import type { Study } from "../../play/study.js";
import { randomName } from "../../remote/code.js";
import { decodeGame, encodeGame } from "../../remote/game-code.js";
import { borrow, refusalOf } from "../../shared/games.js";
import { spotOf } from "../parts/spot.js";
import { store } from "../store.js";
import { remember } from "../ui.js";

/** Browsers limit how often the history is written. */
const SETTLE_MS = 400;

/** The game last worked on, unless a later release wrote it. */
export function lastAnalysis(): Game | undefined {
  const { record } = store.analysis.get();
  try {
    return record ? Game.fromRecord(record) : undefined;
  } catch (error) {
    refusalOf(error);
    return undefined;
  }
}

/** A full board round an empty centre opens the battle, whatever phase its text gave. */
function asOpening(game: Game): Game {
  const { dogs, turn, phase, rules, quiet } = game.state();
  const full = dogs.attacker.length + dogs.defender.length === rules.size ** 2 - 1;
  if (!full || quiet > 0 || game.stepCount() > 0) return game;
  return borrow(game, () => {
    const opening = Game.fromSetup({ dogs, turn, phase, rules });
    for (const [name, value] of Object.entries(game.tags())) opening.setTag(name, value);
    opening.setComment(0, game.comment(0));
    return opening;
  });
}

/** The store is ahead of the address if the page was left in the middle of typing. */
export function gameToAnalyse(code: string): Game {
  const unsettled = history.state?.analysis === store.analysis.get().id ? lastAnalysis() : undefined;
  return unsettled ?? asOpening(decodeGame(code));
}

export function keepAnalysis({ book, changes }: Study, signal: AbortSignal): void {
  const id: string = history.state?.analysis ?? randomName(6);
  let address = location.hash;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let written = 0;
  const write = (): void => {
    // The address changes a moment before the screen is told.
    if (signal.aborted || location.hash !== address) return;
    remember({ analysis: id }, `#/analysis/${encodeGame(book.match.game)}/${spotOf(book.cursor)}`);
    [address, written] = [location.hash, Date.now()];
  };
  book.match.changes.on(() => store.analysis.update({ id, record: book.match.game.record() }));
  changes.on(() => {
    clearTimeout(timer);
    if (Date.now() - written > SETTLE_MS) write();
    else timer = setTimeout(write, SETTLE_MS);
  });
  // A click may leave the screen.
  addEventListener("click", write, { capture: true, signal });
}

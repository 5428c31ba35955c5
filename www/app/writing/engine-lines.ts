// The engine's view of the author's place, as plain data.
import { type Signal, useSignal } from "@preact/signals";
import type { Game, SearchLine, SearchResult, Side, Turn } from "kharbga";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cursor } from "../../play/cursor.js";
import { borrow } from "../../shared/games.js";
import { attackerChances } from "../learn/chances.js";

const THINKING_MS = 4000;
const LINES = 3;
const MOST_TURNS = 8;

/** `chances` are those of the side to act. The turns count steps from the line's start. */
export type EngineLine = { chances: number; steps: string[]; turns: Turn[] };

export type EngineView = { side: Side; attackerChances: number; depth: number; best: string[]; lines: EngineLine[] };

export type Engine = { view: Signal<EngineView | undefined>; stop(): void };

function lineOf(game: Game, found: SearchLine): EngineLine {
  const [from, attackers] = [game.stepCount(), attackerChances(game, found)];
  const turns = borrow(game.clone(), (copy) => {
    for (const step of found.line) copy.play(step);
    return copy.turns(from).slice(0, MOST_TURNS);
  });
  return {
    chances: game.state().turn === "attacker" ? attackers : 1 - attackers,
    steps: found.line,
    turns: turns.map((turn) => ({ ...turn, start: Math.max(0, turn.start - from), end: turn.end - from })),
  };
}

async function think(game: Game, signal: AbortSignal, show: (view: EngineView) => void): Promise<void> {
  const onProgress = (best: SearchResult): void =>
    show({
      side: game.state().turn,
      attackerChances: attackerChances(game, best),
      depth: best.depth,
      best: best.steps,
      lines: best.alternatives.map((line) => lineOf(game, line)),
    });
  try {
    if (!game.state().outcome) await game.think({ timeMs: THINKING_MS, lines: LINES, signal, onProgress });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    game.free();
  }
}

/** Searches whatever the cursor shows, while it is `wanted`. */
export function useEngine(cursor: Cursor, wanted: boolean): Engine {
  const view = useSignal<EngineView | undefined>(undefined);
  const thinking = useRef(new AbortController());
  const stop = (): void => thinking.current.abort();
  useLayoutEffect(() => {
    view.value = undefined;
    thinking.current = new AbortController();
    if (wanted)
      think(cursor.copy(), thinking.current.signal, (found) => {
        view.value = found;
      });
    return stop;
  }, [wanted, cursor.depth, cursor.shown.position]);
  return { view, stop };
}

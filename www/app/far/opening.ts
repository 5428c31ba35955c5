// The ways into a far game that need the engine: a new invitation, and a friend's message.
import { Game, type Side } from "kharbga";
import type { FarGame } from "../../remote/far-game.js";
import { withNamesAndEnding } from "../../remote/far-state.js";
import { encodeGame } from "../../remote/game-code.js";
import { decodeMessage, type Message } from "../../remote/message.js";
import { borrow } from "../../shared/games.js";
import { address } from "../addresses.js";
import type { Arrival } from "../state/far-game-manager.js";
import { useOwned } from "../state/owned.js";
import { farGames, games, store } from "../state/site.js";
import { goLive } from "./live.js";

const LEADS_TO_GAME = ["ahead", "behind", "same", "older", "own"] as const;

/** In place of the link, so that Back does not open it again. */
const toGame = (): void => location.replace(address.play);

export function newInvitation(side: Side): FarGame {
  return borrow(new Game({ rules: store.rulesFor() }), (game) => farGames.invite(game, side).far as FarGame);
}

export function useMessage(code: string): Message {
  return useOwned(
    () => decodeMessage(code),
    ({ game }) => game.free(),
  );
}

/** Goes to the message's game if it can be believed. `sure` is the player's yes to what an earlier arrival asked. */
export function openMessage(message: Message, sure: boolean): Arrival {
  const arrival = farGames.open(message, sure);
  const welcome = LEADS_TO_GAME.find((kind) => kind === arrival);
  if (welcome) {
    games.current().setArrival(welcome);
    toGame();
  }
  return arrival;
}

export async function watch(message: Message): Promise<void> {
  const { far } = farGames.watch(message);
  toGame();
  // The Play screen offers it again.
  if (far) await goLive(far).catch(() => {});
}

/** The code of a plain replay of the message's game. */
export function replayCode(message: Message): string {
  return borrow(withNamesAndEnding(message.game.clone(), message), encodeGame);
}

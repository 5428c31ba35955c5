// What the screens say of a far game, as the game stands.
import type { Side, Turn } from "kharbga";
import type { FarGame } from "../../remote/far-game.js";
import type { PlayerInfo, Request } from "../../remote/message.js";
import { sharesRoom } from "../../remote/room.js";
import { isolateName } from "../../shared/plural.js";
import { boardWords, words } from "../language.js";
import { friendName } from "./friend-name.js";
import { connectionState } from "./live.js";

export function seatName(player: PlayerInfo | undefined, side: Side): string {
  return player?.name ? isolateName(player.name) : boardWords().sides[side];
}

/** What live play gives away, and to whom. */
export function relayNotice(relays: string[]): string {
  return words().far.relayNotice(relays.map((address) => address.split("/")[2]).join(", "));
}

const turnsSince = ({ match }: FarGame, { to }: Request): Turn[] =>
  match.game.turns().filter(({ start }) => start >= to);

export function requestText(far: FarGame, request: Request): string {
  const [t, name] = [words().far, friendName(far.state)];
  return request.kind === "draw" ? t.offersDraw(name) : t.asksTakeBack(name, turnsSince(far, request).length);
}

export function sendText({ state: { peer, side }, match }: FarGame): string {
  const t = words().far;
  const { state, count } = match.now;
  if (state.outcome) return t.sendResult;
  if (!peer?.seq) return t.sendInvitation;
  return count > 0 && state.turn !== side ? t.sendTurn : t.send;
}

/** The latest word on our own request, or on a rematch. */
export function newsText(far: FarGame): string {
  const [t, { voice, peer, side, watching }] = [words().far, far.state];
  const { count, state } = far.match.now;
  if (watching) return !state.outcome ? t.watching : voice.rematch || peer?.rematch ? t.watchRematch : "";
  if (state.outcome) return peer?.rematch ? t.wantsRematch(friendName(far.state)) : "";
  if (far.ownRequest) return t.asking[far.ownRequest.kind];
  const { request } = voice;
  const answer = peer?.answer;
  if (!request || answer?.n !== request.n) return "";
  // It is news until we have played again.
  const since = turnsSince(far, request).filter((turn) => turn.side === side).length;
  if (since > (answer.kind === "takeback" && !answer.yes ? 1 : 0)) return "";
  return answer.yes ? (count === request.to ? t.tookBack : "") : t.declined(friendName(far.state));
}

export function connectionText(far: FarGame): string {
  const { state } = far;
  const [t, live, name] = [words().far, connectionState(far), friendName(state)];
  if (!live) return "";
  if (live.rewritten) return t.arrivals.rewritten;
  if (live.reach !== "connected") return t[live.reach];
  if (state.watching) return "";
  if (live.held && far.hasUnsent) return t.held;
  if (!state.peer?.key) return t.notJoined;
  if (!sharesRoom(state)) return state.peer.seq ? t.needsLinks(name) : t.awaitingRematch(name);
  return live.present ? t.present(name) : t.absent(name);
}

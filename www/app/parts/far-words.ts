// What the panel of a far game says, as the game stands.
import type { Turn } from "kharbga";
import type { FarGame } from "../../remote/far-game.js";
import type { Request } from "../../remote/letter.js";
import { meetsFriend } from "../../remote/venue.js";
import { words } from "../language.js";
import { lineState } from "../live.js";
import { friendName } from "./far-fields.js";

const turnsSince = ({ match }: FarGame, { to }: Request): Turn[] =>
  match.game.turns().filter(({ start }) => start >= to);

export function requestText(far: FarGame, request: Request): string {
  const [t, name] = [words().far, friendName(far.ledger)];
  return request.kind === "draw" ? t.offersDraw(name) : t.asksTakeBack(name, turnsSince(far, request).length);
}

export function sendText({ ledger, match }: FarGame): string {
  const t = words().far;
  const { state, count } = match.now;
  if (state.outcome) return t.sendResult;
  if (!ledger.peer?.seq) return t.sendInvitation;
  return count > 0 && state.turn !== ledger.side ? t.sendTurn : t.send;
}

/** The latest word on our own request, or on a rematch. */
export function newsText(far: FarGame): string {
  const [t, { voice, peer, side, watching }] = [words().far, far.ledger];
  const { count, state } = far.match.now;
  if (watching) return !state.outcome ? t.watching : voice.rematch || peer?.rematch ? t.watchRematch : "";
  if (state.outcome) return peer?.rematch ? t.wantsRematch(friendName(far.ledger)) : "";
  if (far.asking) return t.asking[far.asking.kind];
  const { request } = voice;
  const answer = peer?.answer;
  if (!request || answer?.n !== request.n) return "";
  // It is news until we have played again.
  const since = turnsSince(far, request).filter((turn) => turn.side === side).length;
  if (since > (answer.kind === "takeback" && !answer.yes ? 1 : 0)) return "";
  return answer.yes ? (count === request.to ? t.tookBack : "") : t.declined(friendName(far.ledger));
}

export function lineText(far: FarGame): string {
  const { ledger } = far;
  const [t, line, name] = [words().far, lineState(far), friendName(ledger)];
  if (!line) return "";
  if (line.rewritten) return t.arrivals.rewritten;
  if (line.reach !== "connected") return t[line.reach];
  if (ledger.watching) return "";
  if (line.held && far.owes) return t.held;
  if (!ledger.peer?.key) return t.notJoined;
  if (!meetsFriend(ledger)) return ledger.peer.seq ? t.needsLinks(name) : t.awaitingRematch(name);
  return line.present ? t.present(name) : t.absent(name);
}

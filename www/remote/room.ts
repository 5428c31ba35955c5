// Where a far game is played live, and whether what we put there reaches the friend.
import type { FarState } from "./far-state.js";
import type { MessageHeader } from "./message.js";

/** What a friend's message shows: the secret of the room that they are in, and whom they take us for. */
export type Listening = { secret?: string; key?: string; device?: string };

export function listeningOf({ live, peer }: MessageHeader): Listening {
  return { secret: live?.secret, key: peer?.key, device: peer?.device };
}

export function isLive({ live, signer, offline, unagreed }: FarState): boolean {
  return Boolean(live && signer && !offline && !unagreed);
}

/** If not, a message that a relay has taken must still go as a link. An invitation names the room itself. */
export function sharesRoom(state: FarState): boolean {
  const { live, voice, peer, listening } = state;
  if (!isLive(state) || !peer) return isLive(state);
  return (
    listening !== undefined &&
    listening.secret === live?.secret &&
    listening.device === voice.device &&
    (listening.key ?? voice.key) === voice.key
  );
}

/** Adopts the room in a friend's message. If both have chosen one at once, they meet in the Attacker's. */
export function roomAfter(state: FarState, { live, side }: MessageHeader): Pick<FarState, "live" | "unagreed"> {
  if (!live || (isLive(state) && side !== "attacker")) return {};
  const hasNewRelay = live.relays.some((relay) => !state.live?.relays.includes(relay));
  return { live, unagreed: state.unagreed || hasNewRelay };
}

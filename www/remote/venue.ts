// Where a far game is played live, and whether what we put there reaches the friend.
import type { Ledger } from "./ledger.js";
import type { Envelope } from "./letter.js";

/** What a friend's letter shows: the secret of the venue that they listen at, and whom they take us for. */
export type Listening = { secret?: string; key?: string; device?: string };

export function listeningOf({ live, peer }: Envelope): Listening {
  return { secret: live?.secret, key: peer?.key, device: peer?.device };
}

export function isLive({ live, signer, offline, unagreed }: Ledger): boolean {
  return Boolean(live && signer && !offline && !unagreed);
}

/** If not, a letter that a relay has taken must still go as a link. An invitation names the venue itself. */
export function meetsFriend(ledger: Ledger): boolean {
  const { live, voice, peer, listening } = ledger;
  if (!isLive(ledger) || !peer) return isLive(ledger);
  return (
    listening !== undefined &&
    listening.secret === live?.secret &&
    listening.device === voice.device &&
    (listening.key ?? voice.key) === voice.key
  );
}

/** Takes up the venue in a friend's letter. If both have chosen one at once, they meet at the Attacker's. */
export function venueAfter(ledger: Ledger, { live, side }: Envelope): Pick<Ledger, "live" | "unagreed"> {
  if (!live || (isLive(ledger) && side !== "attacker")) return {};
  const strange = live.relays.some((relay) => !ledger.live?.relays.includes(relay));
  return { live, unagreed: ledger.unagreed || strange };
}

// What a phone keeps of a far game, beside its record.
import type { Game, Side } from "../index.js";
import { NAME_TAGS, otherSide, SIDES } from "../shared/games.js";
import { randomName } from "./code.js";
import { cleanName, type Envelope, readEnvelope, type Voice } from "./letter.js";
import type { Listening } from "./venue.js";

export type Ledger = Envelope & {
  /** The steps that have gone into a letter. Our own after those can still be undone. */
  sealed: number;
  /** There is something that the friend has not been sent. */
  owed: boolean;
  /** The secret key of this seat. It is there once the player has chosen live play, and never in a letter. */
  signer?: string;
  /** The player has turned live play off again, or turned it down. */
  offline?: boolean;
  /** The friend has named relays that the player has not yet agreed to use. */
  unagreed?: boolean;
  /** From the friend's last letter. */
  listening?: Listening;
  /** The friend has named us as the seat's holder, so that nobody else's claim to it counts. */
  seated?: boolean;
  /** We have asked for the seat on a relay. From then on only the host can give it to another. */
  claimed?: boolean;
  /** Somebody else holds the seat: `voice` is theirs, as last heard. */
  watching?: boolean;
};

/** Nothing if what was stored is not a ledger. Fields that this release does not know are kept. */
export function readLedger(stored: unknown): Ledger | undefined {
  try {
    const ledger = stored as Ledger;
    return Number.isSafeInteger(ledger.sealed) ? { ...ledger, ...readEnvelope(ledger) } : undefined;
  } catch {
    return undefined;
  }
}

/** It follows the clock where it can, so that a seat taken up in another browser is not behind its old self. */
export function nextSeq(seq = 0): number {
  return Math.max(seq + 1, Math.floor(Date.now() / 1000) - 1_790_000_000);
}

export function newVoice(name: string): Voice {
  return { who: randomName(6), seq: nextSeq(), name: cleanName(name) };
}

export function newLedger(side: Side, name: string, sealed: number): Ledger {
  return { id: randomName(9), round: 0, side, epoch: 0, voice: newVoice(name), sealed, owed: true, seated: true };
}

/** Both phones work the rematch out for themselves: the same people and venue, with the sides swapped. */
export function nextRound(ledger: Ledger): Ledger {
  const { id, round, side, voice, peer, live, signer, offline, unagreed, watching } = ledger;
  const fresh = ({ who, name, key, device }: Voice, seq: number): Voice => ({ who, seq, name, key, device });
  const voices = { voice: fresh(voice, watching ? 0 : nextSeq()), peer: peer && fresh(peer, 0) };
  // A friend who has not asked for the rematch is not listening to it yet.
  const venue = { live, signer, offline, unagreed, listening: peer?.rematch ? ledger.listening : undefined };
  const start = { epoch: 0, sealed: 0, seated: true, owed: true };
  return { id, round: round + 1, side: otherSide(side), watching, ...voices, ...venue, ...start };
}

/** A seat's voice as it goes on in this browser, which has not got the old one's key. */
export function claimedVoice(voice: Voice): Voice {
  return { ...voice, seq: nextSeq(voice.seq), key: undefined, device: randomName(6) };
}

/** Whether one ledger of a seat has heard or said more than another. */
export function isFurther(ledger: Ledger, other: Ledger): boolean {
  const progress = ({ voice, peer }: Ledger): number => voice.seq + (peer?.seq ?? 0);
  return progress(ledger) > progress(other);
}

export function voiceOf({ side, voice, peer }: Envelope, wanted: Side): Voice | undefined {
  return wanted === side ? voice : peer;
}

export function declaresEnd(envelope: Envelope): "draw" | Side | undefined {
  const voices = SIDES.map((side) => voiceOf(envelope, side));
  // Two endings that cross are settled in this order on both phones.
  if (voices.some((voice) => voice?.answer?.kind === "draw" && voice.answer.yes)) return "draw";
  return SIDES.find((_, index) => voices[index]?.resigned);
}

/** Gives a bare game the names and the ending that the voices say. An ending on the board comes first. */
export function dress(game: Game, envelope: Envelope): Game {
  for (const side of SIDES) game.setTag(NAME_TAGS[side], voiceOf(envelope, side)?.name || null);
  const ending = !game.state().outcome && declaresEnd(envelope);
  if (ending === "draw") game.agreeDraw();
  else if (ending) game.resign(ending);
  return game;
}

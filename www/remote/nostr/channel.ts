// One game's topic on the relays: encrypting and signing our texts as events, and decrypting those of others.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { type Event, finalizeEvent, getPublicKey } from "nostr-tools/pure";

/** Addressable data of an application (NIP-78), of which a relay keeps each signer's latest. */
export const MESSAGE = 30078;
/** An ephemeral kind, which a relay passes on and does not keep. */
export const PRESENCE = 20078;

export class Channel {
  readonly topic: string;
  /** Ours, unless we only watch. */
  readonly key: string | undefined;
  private readonly cipherKey: Uint8Array;
  private readonly signer: Uint8Array | undefined;
  private last: { text: string; event: Event } | undefined;

  constructor(secret: string, game: string, signer: string | undefined) {
    const derive = (purpose: string): Uint8Array => sha256(utf8ToBytes(`kharbga ${purpose} ${secret} ${game}`));
    this.topic = bytesToHex(derive("topic"));
    this.cipherKey = derive("key");
    this.signer = signer ? hexToBytes(signer) : undefined;
    this.key = this.signer && getPublicKey(this.signer);
  }

  /** An event dated after `after`. Signing is slow on a phone, so the relays share one event for a message where they can. */
  createEvent(kind: number, text: string, after = 0): Event {
    if (kind === MESSAGE && this.last?.text === text && this.last.event.created_at > after) return this.last.event;
    const template = { kind, tags: [["d", this.topic]], content: encrypt(text, this.cipherKey) };
    const event = finalizeEvent({ ...template, created_at: Math.max(now(), after + 1) }, this.signer as Uint8Array);
    if (kind === MESSAGE) this.last = { text, event };
    return event;
  }

  /** Nothing if it was not written with this game's secret. */
  readEvent({ content }: Event): string | undefined {
    try {
      return decrypt(content, this.cipherKey);
    } catch {
      return undefined;
    }
  }
}

export const now = (): number => Math.floor(Date.now() / 1000);

// What live play needs of a network. `nostr/` provides it, in a script that is loaded only when a player asks.
import type { Room } from "./message.js";

/** `hello` asks the other side for a `here` at once. */
export type Presence = "hello" | "here" | "bye";

export type TransportListener = {
  /** A text that `key` has signed. Nothing else about it is checked. */
  message(key: string, text: string): void;
  presence(key: string, presence: Presence): void;
  /** A relay has given all that it had stored. */
  caughtUp(): void;
  /** A relay has taken this text. */
  delivered(text: string): void;
  /** How many relays can be reached, once each has been tried. */
  reach(relays: number): void;
};

export type Transport = {
  /** Replaces our message on every relay, now or as soon as each will take it. */
  publish(text: string): void;
  /** Sends `hello`. */
  requestPresence(): void;
  /** Connects afresh. A phone that slept cannot tell a dead connection from a quiet one. */
  wake(): void;
  close(): void;
};

export type Network = {
  newSigner(): string;
  keyOf(signer: string): string;
  /** `game` makes the topic one game's own. A watcher has no signer. */
  connect(room: Room, game: string, signer: string | undefined, listener: TransportListener): Transport;
  /** The dark squares of a QR code, by rows. */
  qr(text: string): boolean[][];
};

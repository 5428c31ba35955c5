// Live play over Nostr relays.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type Event, generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { encode } from "uqr";
import type { Network, Presence } from "../transport.js";
import { Channel, MESSAGE, PRESENCE } from "./channel.js";
import { RelayClient } from "./relay-client.js";

const PRESENCES: readonly string[] = ["hello", "here", "bye"] satisfies Presence[];
const HEARTBEAT_MS = 40_000;
/** A `hello` is answered at most this often, so that nobody can spend our allowance on a relay. */
const REPLY_INTERVAL_MS = 2000;

const connect: Network["connect"] = ({ secret, relays }, game, signer, listener) => {
  const channel = new Channel(secret, game, signer);
  let replyTimer: ReturnType<typeof setTimeout> | undefined;
  let repliedAt = 0;

  const sendPresence = (kind: Presence, to: RelayClient[] = clients): void => {
    const event = signer && channel.createEvent(PRESENCE, kind);
    for (const client of to) if (event) client.sendPresence(event);
  };
  const replyToHello = (): void => {
    replyTimer = undefined;
    repliedAt = Date.now();
    for (const client of clients) client.repeat();
    sendPresence("here");
  };
  const onEvent = (event: Event): void => {
    const text = channel.readEvent(event);
    if (text !== undefined && event.kind === MESSAGE) listener.message(event.pubkey, text);
    if (text === undefined || event.kind !== PRESENCE || !PRESENCES.includes(text)) return;
    listener.presence(event.pubkey, text as Presence);
    if (text === "hello")
      replyTimer ??= setTimeout(replyToHello, Math.max(0, repliedAt + REPLY_INTERVAL_MS - Date.now()));
  };
  const clients: RelayClient[] = relays.map(
    (address) =>
      new RelayClient(address, channel, {
        event: onEvent,
        caughtUp: (client) => {
          listener.caughtUp();
          // After our message, from which a host first learns whose `hello` this is.
          queueMicrotask(() => sendPresence("hello", [client]));
        },
        delivered: listener.delivered,
        stateChanged: () => {
          const reached = clients.filter((client) => client.reachable).length;
          if (reached > 0 || clients.every((client) => client.reachable === false)) listener.reach(reached);
        },
      }),
  );
  const wake = (): void => {
    for (const client of clients) client.connect();
  };
  const heartbeat = setInterval(() => sendPresence("here"), HEARTBEAT_MS);
  wake();
  if (clients.length === 0) queueMicrotask(() => listener.reach(0));
  return {
    wake,
    requestPresence: () => sendPresence("hello"),
    publish: (text) => {
      for (const client of clients) client.publish(text);
    },
    close: () => {
      clearInterval(heartbeat);
      clearTimeout(replyTimer);
      sendPresence("bye");
      // The library sends in a later microtask.
      setTimeout(() => clients.map((client) => client.close()));
    },
  };
};

export const nostr: Network = {
  connect,
  newSigner: () => bytesToHex(generateSecretKey()),
  keyOf: (signer) => getPublicKey(hexToBytes(signer)),
  qr: (text) => encode(text, { border: 3 }).data,
};

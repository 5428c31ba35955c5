// Live play over Nostr relays.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type Event, generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { encode } from "uqr";
import type { Network, Presence } from "../transport.js";
import { Channel, MESSAGE, PRESENCE } from "./channel.js";
import { RelayLink } from "./relay-link.js";

const PRESENCES: readonly string[] = ["hello", "here", "bye"] satisfies Presence[];
const HEARTBEAT_MS = 40_000;
/** Greetings are answered at most this often, so that nobody can spend our allowance on a relay. */
const GREETING_MS = 2000;

const connect: Network["connect"] = ({ secret, relays }, game, signer, listener) => {
  const channel = new Channel(secret, game, signer);
  let greeting: ReturnType<typeof setTimeout> | undefined;
  let greeted = 0;

  const presence = (kind: Presence, to: RelayLink[] = links): void => {
    const event = signer && channel.seal(PRESENCE, kind);
    for (const link of to) if (event) link.presence(event);
  };
  const greet = (): void => {
    greeting = undefined;
    greeted = Date.now();
    for (const link of links) link.repeat();
    presence("here");
  };
  const hear = (event: Event): void => {
    const text = channel.open(event);
    if (text !== undefined && event.kind === MESSAGE) listener.message(event.pubkey, text);
    if (text === undefined || event.kind !== PRESENCE || !PRESENCES.includes(text)) return;
    listener.presence(event.pubkey, text as Presence);
    if (text === "hello") greeting ??= setTimeout(greet, Math.max(0, greeted + GREETING_MS - Date.now()));
  };
  const links: RelayLink[] = relays.map(
    (address) =>
      new RelayLink(address, channel, {
        event: hear,
        caughtUp: (link) => {
          listener.caughtUp();
          // After our message, from which a host first learns whose greeting this is.
          queueMicrotask(() => presence("hello", [link]));
        },
        delivered: listener.delivered,
        stateChanged: () => {
          const reached = links.filter((link) => link.reachable).length;
          if (reached > 0 || links.every((link) => link.reachable === false)) listener.reach(reached);
        },
      }),
  );
  const wake = (): void => {
    for (const link of links) link.connect();
  };
  const pulse = setInterval(() => presence("here"), HEARTBEAT_MS);
  wake();
  if (links.length === 0) queueMicrotask(() => listener.reach(0));
  return {
    wake,
    hail: () => presence("hello"),
    publish: (text) => {
      for (const link of links) link.publish(text);
    },
    close: () => {
      clearInterval(pulse);
      clearTimeout(greeting);
      presence("bye");
      // The library sends in a later microtask.
      setTimeout(() => links.map((link) => link.close()));
    },
  };
};

export const nostr: Network = {
  connect,
  newSigner: () => bytesToHex(generateSecretKey()),
  keyOf: (signer) => getPublicKey(hexToBytes(signer)),
  qr: (text) => encode(text, { border: 3 }).data,
};

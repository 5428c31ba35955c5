// Live play over Nostr relays.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type Event, generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { encode } from "uqr";
import type { Beat, Network } from "../transport.js";
import { BEAT, Channel, LETTER } from "./channel.js";
import { RelayLink } from "./relay-link.js";

const BEATS: readonly string[] = ["hello", "here", "bye"] satisfies Beat[];
const BEAT_MS = 40_000;
/** Greetings are answered at most this often, so that nobody can spend our allowance on a relay. */
const GREETING_MS = 2000;

const connect: Network["connect"] = ({ secret, relays }, game, signer, ears) => {
  const channel = new Channel(secret, game, signer);
  let greeting: ReturnType<typeof setTimeout> | undefined;
  let greeted = 0;

  const beat = (kind: Beat, to: RelayLink[] = links): void => {
    const event = signer && channel.seal(BEAT, kind);
    for (const link of to) if (event) link.beat(event);
  };
  const greet = (): void => {
    greeting = undefined;
    greeted = Date.now();
    for (const link of links) link.repeat();
    beat("here");
  };
  const hear = (event: Event): void => {
    const text = channel.open(event);
    if (text !== undefined && event.kind === LETTER) ears.letter(event.pubkey, text);
    if (text === undefined || event.kind !== BEAT || !BEATS.includes(text)) return;
    ears.beat(event.pubkey, text as Beat);
    if (text === "hello") greeting ??= setTimeout(greet, Math.max(0, greeted + GREETING_MS - Date.now()));
  };
  const links: RelayLink[] = relays.map(
    (address) =>
      new RelayLink(address, channel, {
        event: hear,
        caughtUp: (link) => {
          ears.caughtUp();
          // After our letter, from which a host first learns whose greeting this is.
          queueMicrotask(() => beat("hello", [link]));
        },
        delivered: ears.delivered,
        stateChanged: () => {
          const reached = links.filter((link) => link.reachable).length;
          if (reached > 0 || links.every((link) => link.reachable === false)) ears.reach(reached);
        },
      }),
  );
  const wake = (): void => {
    for (const link of links) link.connect();
  };
  const pulse = setInterval(() => beat("here"), BEAT_MS);
  wake();
  if (links.length === 0) queueMicrotask(() => ears.reach(0));
  return {
    wake,
    hail: () => beat("hello"),
    publish: (text) => {
      for (const link of links) link.publish(text);
    },
    close: () => {
      clearInterval(pulse);
      clearTimeout(greeting);
      beat("bye");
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

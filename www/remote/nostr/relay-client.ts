// One relay: stays connected to it, and keeps our latest message on it.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { type Event, verifyEvent } from "nostr-tools/pure";
import { type Channel, MESSAGE, now, PRESENCE } from "./channel.js";

/** In characters. The longest game that the rules allow makes an event of about half this. */
const LONGEST_FRAME = 100_000;
/** A game has two messages on a relay, and a few more if several people opened the invitation. */
const MOST_STORED = 16;
/** A relay that sends more than this in a minute is disconnected, since each event costs a signature check. */
const MOST_A_MINUTE = 1000;
const CONNECT_MS = 8000;
/** How many seconds a message's date may run ahead of the clock, when messages come faster than one a second. */
const MOST_AHEAD = 60;

const backOff = (failures: number): number => Math.min(30_000, 500 * 2 ** failures);

export type RelayHandlers = {
  event(event: Event): void;
  caughtUp(client: RelayClient): void;
  delivered(text: string): void;
  stateChanged(): void;
};

class GuardedRelay extends AbstractRelay {
  private minute = { start: 0, frames: 0 };

  override _onmessage(frame: MessageEvent): void {
    if (now() - this.minute.start >= 60) this.minute = { start: now(), frames: 0 };
    if (++this.minute.frames > MOST_A_MINUTE) this.close();
    else if (typeof frame.data === "string" && frame.data.length <= LONGEST_FRAME) super._onmessage(frame);
  }
}

export class RelayClient {
  /** Unknown until it has been tried. */
  reachable: boolean | undefined;
  private relay: AbstractRelay | undefined;
  private wanted: string | undefined;
  /** What the relay has taken on this connection. It may forget, so each connection starts afresh. */
  private taken: string | undefined;
  /** The date of our latest message that the relay may hold. */
  private latestDate = 0;
  private ready = false;
  private failures = 0;
  private refusals = 0;
  private sending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly address: string,
    private readonly channel: Channel,
    private readonly handlers: RelayHandlers,
  ) {}

  publish(text: string): void {
    this.wanted = text;
    this.flush();
  }

  /** Sends our message again, for someone who has just come and may not have found it. */
  repeat(): void {
    this.taken = undefined;
    this.flush();
  }

  /** Never while a message waits or the relay is limiting us: the message needs the allowance more. */
  sendPresence(event: Event): void {
    const { relay } = this;
    if (!this.ready || !relay || this.refusals > 0) return;
    relay.publish(event).catch((error) => /timed out/.test(String(error)) && this.onLost(relay));
  }

  async connect(): Promise<void> {
    this.close();
    const { channel, handlers } = this;
    const relay = new GuardedRelay(this.address, { verifyEvent });
    this.relay = relay;
    relay.onnotice = () => {};
    relay.onclose = () => this.onLost(relay);
    try {
      await relay.connect({ timeout: CONNECT_MS });
    } catch {
      return this.onLost(relay);
    }
    if (relay !== this.relay) return relay.close();
    relay.subscribe([{ kinds: [MESSAGE, PRESENCE], "#d": [channel.topic], limit: MOST_STORED }], {
      onevent: (event) => {
        if (event.pubkey !== channel.key) handlers.event(event);
        else if (event.kind === MESSAGE) this.latestDate = Math.max(this.latestDate, event.created_at);
      },
      oneose: () => {
        if (relay !== this.relay) return;
        this.ready = this.reachable = true;
        this.failures = 0;
        handlers.stateChanged();
        handlers.caughtUp(this);
        this.flush();
      },
      onclose: () => this.onLost(relay),
    });
  }

  close(): void {
    const { relay } = this;
    clearTimeout(this.timer);
    this.relay = this.taken = undefined;
    this.ready = this.sending = false;
    relay?.close();
  }

  private onLost(relay: AbstractRelay): void {
    if (relay !== this.relay) return;
    this.close();
    this.reachable = false;
    this.timer = setTimeout(() => this.connect(), backOff(++this.failures));
    this.handlers.stateChanged();
  }

  /** One message at a time, and only ever the latest. */
  private async flush(): Promise<void> {
    const { relay, wanted } = this;
    if (!relay || !this.ready || this.sending || wanted === undefined || wanted === this.taken) return;
    this.sending = true;
    let pause = 1000;
    if (this.latestDate < now() + MOST_AHEAD) {
      const event = this.channel.createEvent(MESSAGE, wanted, this.latestDate);
      this.latestDate = event.created_at;
      const refusal = await relay.publish(event).then(() => undefined, String);
      if (relay !== this.relay) return;
      if (refusal && /timed out/.test(refusal)) return this.onLost(relay);
      this.refusals = refusal ? this.refusals + 1 : 0;
      pause = refusal ? backOff(this.refusals) : 0;
      if (!refusal) this.taken = wanted;
    }
    this.timer = setTimeout(() => {
      this.sending = false;
      this.flush();
    }, pause);
    if (this.taken === wanted) this.handlers.delivered(wanted);
  }
}

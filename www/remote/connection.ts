// A far game played live: sends each of our messages, and lets in those that the other seat has signed.
import { Emitter } from "../shared/emitter.js";
import type { MessageStatus } from "./check.js";
import { LinkError } from "./code.js";
import type { FarGame } from "./far-game.js";
import { playerOf } from "./far-state.js";
import { decodeMessage, type Message, type Room } from "./message.js";
import { meetsFriend } from "./room.js";
import type { Network, Presence, Transport } from "./transport.js";

/** Two beats may be missed, since a relay that limits us holds them back first. */
const ABSENT_MS = 100_000;
/** After the player has left the game, its last message gets this long to reach a relay. */
const LINGER_MS = 15_000;
/** A message that no relay has taken in this time is offered as a link. */
const PATIENCE_MS = 3000;
/** How many others may be remembered as having asked for our seat. */
const MOST_RIVALS = 8;

export type Reach = "connecting" | "connected" | "unreachable";

export class Connection {
  readonly changes = new Emitter();
  reach: Reach = "connecting";
  /** The friend is connected. */
  present = false;
  /** The last message that the friend signed was not believed. */
  rewritten = false;
  /** No relay has taken our latest message, though they have had time. */
  held = false;
  readonly room: Room;

  private readonly transport: Transport;
  private readonly open = new AbortController();
  private caughtUp = false;
  private published: { text: string; seq: number; delivered?: boolean } | undefined;
  /** The messages of others who asked for our seat, by their keys. */
  private readonly rivals = new Map<string, string>();
  private absence: ReturnType<typeof setTimeout> | undefined;

  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly far: FarGame,
    network: Network,
    /** Catches up with other tabs, so that nothing is judged or sent from a stale state. */
    private readonly sync: () => void,
  ) {
    const { id, round, live, signer, watching } = far.state;
    this.room = live as Room;
    this.transport = network.connect(this.room, `${id} ${round}`, watching ? undefined : signer, {
      message: (key, text) => this.hear(key, text),
      presence: (key, presence) => this.sense(key, presence),
      caughtUp: () => this.catchUp(),
      delivered: (text) => this.onDelivered(text),
      reach: (relays) => {
        this.reach = relays > 0 ? "connected" : "unreachable";
        this.changes.emit();
      },
    });
    // Once the change is whole: in the middle of one, the state and the match may disagree.
    const send = (): void => queueMicrotask(() => this.send());
    far.changes.on(send, this.open.signal);
    far.match.changes.on(send, this.open.signal);
  }

  wake(): void {
    this.transport.wake();
  }

  close(): void {
    this.send();
    this.open.abort();
    clearTimeout(this.absence);
    clearTimeout(this.patience);
    if (!this.published || this.published.delivered) this.transport.close();
    else this.absence = setTimeout(() => this.transport.close(), LINGER_MS);
  }

  private send(): void {
    const { far, published } = this;
    if (this.open.signal.aborted || !this.caughtUp || far.state.watching) return;
    this.sync();
    this.markDelivered();
    if (published?.seq === far.state.voice.seq && !far.hasUnsealed) return;
    const text = far.write();
    this.published = { text, seq: far.state.voice.seq };
    this.patience ??= setTimeout(() => this.hold(true), PATIENCE_MS);
    this.transport.publish(text);
  }

  private hold(held: boolean): void {
    clearTimeout(this.patience);
    this.patience = undefined;
    this.held = held;
    this.changes.emit();
  }

  private markDelivered(): void {
    const { far, published } = this;
    if (published?.delivered && meetsFriend(far.state)) far.markSent(published.seq);
  }

  private onDelivered(text: string): void {
    const { published } = this;
    if (text !== published?.text || published.delivered) return;
    published.delivered = true;
    if (this.open.signal.aborted) {
      clearTimeout(this.absence);
      this.transport.close();
    } else {
      this.markDelivered();
      this.hold(false);
    }
  }

  /** Nothing is sent before this, since somebody may have accepted the invitation already. */
  private catchUp(): void {
    if (this.caughtUp || this.open.signal.aborted) return;
    this.caughtUp = true;
    const { far } = this;
    const [first] = this.rivals.values();
    if (!far.state.seated && !far.state.claimed) {
      if (first) this.read(first, (message) => far.watch(message.voice, message));
      else far.note({ claimed: true });
    }
    this.send();
  }

  private hear(key: string, text: string): void {
    if (this.open.signal.aborted) return;
    this.sync();
    this.read(text, (message) => {
      const { far } = this;
      const { id, round, side, voice, watching } = far.state;
      if (message.id !== id || message.round !== round || message.voice.key !== key) return;
      if (message.side === side && key !== voice.key && this.rivals.size < MOST_RIVALS) this.rivals.set(key, text);
      // A seat with no key yet goes to the first who signs for it; after that, only that key speaks for it.
      const holder = playerOf(far.state, message.side)?.key ?? key;
      if (holder !== key || (message.side === side && !watching)) return;
      const before = voice.key;
      this.settle(far.receive(message));
      // The host has given our seat to somebody whose message came before its own.
      const heard = far.state.voice.key !== before && this.rivals.get(far.state.voice.key ?? "");
      if (heard) this.read(heard, (rival) => far.receive(rival));
    });
  }

  private settle(status: MessageStatus): void {
    if (status !== "rewritten" && status !== "ahead" && status !== "behind") return;
    this.rewritten = status === "rewritten";
    this.changes.emit();
  }

  private read(text: string, use: (message: Message) => void): void {
    let message: Message | undefined;
    try {
      message = decodeMessage(text);
      use(message);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
    } finally {
      message?.game.free();
    }
  }

  private sense(key: string, presence: Presence): void {
    if (this.open.signal.aborted || key !== this.far.state.peer?.key) return;
    const show = (present: boolean): void => {
      this.present = present;
      this.changes.emit();
    };
    clearTimeout(this.absence);
    // The friend may still be there in another tab.
    if (presence === "bye") this.transport.hail();
    else this.absence = setTimeout(() => show(false), ABSENT_MS);
    show(presence !== "bye");
  }
}

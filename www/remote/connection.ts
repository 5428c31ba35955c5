// A far game played live: sends each of our messages, and accepts those that the other seat has signed.
import { Emitter } from "../shared/emitter.js";
import type { MessageStatus } from "./check.js";
import { LinkError } from "./code.js";
import type { FarGame } from "./far-game.js";
import { playerOf } from "./far-state.js";
import { decodeMessage, type Message, type Room } from "./message.js";
import { sharesRoom } from "./room.js";
import type { Network, Presence, Transport } from "./transport.js";

/** Two heartbeats may be missed, since a relay that limits us holds them back first. */
const PRESENCE_TIMEOUT_MS = 100_000;
/** After the player has left the game, its last message gets this long to reach a relay. */
const CLOSE_TIMEOUT_MS = 15_000;
/** A message that no relay has taken in this time is offered as a link. */
const DELIVERY_TIMEOUT_MS = 3000;
/** How many others may be remembered as having asked for our seat. */
const MOST_CLAIMANTS = 8;

export type Reach = "connecting" | "connected" | "unreachable";

export class Connection {
  readonly changes = new Emitter();
  reach: Reach = "connecting";
  /** The friend is connected. */
  present = false;
  /** The last message that the friend signed was not accepted. */
  rewritten = false;
  /** No relay has taken our latest message, though they have had time. */
  held = false;

  private readonly room: Room;
  /** One that was opened to watch has no key, even after the seat is claimed. */
  private readonly canSign: boolean;
  private readonly transport: Transport;
  private readonly closing = new AbortController();
  private caughtUp = false;
  private published: { text: string; seq: number; delivered?: boolean } | undefined;
  /** The messages of others who asked for our seat, by their keys. */
  private readonly claimants = new Map<string, string>();
  private absenceTimer: ReturnType<typeof setTimeout> | undefined;
  private closeTimer: ReturnType<typeof setTimeout> | undefined;
  private deliveryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly far: FarGame,
    network: Network,
    /** Catches up with other tabs, so that nothing is checked or sent from a stale state. */
    private readonly sync: () => void,
  ) {
    const { id, round, live, signer, watching } = far.state;
    this.room = live as Room;
    this.canSign = !watching;
    this.transport = network.connect(this.room, `${id} ${round}`, watching ? undefined : signer, {
      message: (key, text) => this.onMessage(key, text),
      presence: (key, presence) => this.onPresence(key, presence),
      caughtUp: () => this.onCaughtUp(),
      delivered: (text) => this.onDelivered(text),
      reach: (relays) => {
        this.reach = relays > 0 ? "connected" : "unreachable";
        this.changes.emit();
      },
    });
    // Once the change is whole: in the middle of one, the state and the match may disagree.
    const send = (): void => queueMicrotask(() => this.send());
    far.changes.on(send, this.closing.signal);
    far.match.changes.on(send, this.closing.signal);
  }

  /** The game has moved to another room, or its watcher now plays: it needs a new connection. */
  get outdated(): boolean {
    const { live, watching } = this.far.state;
    return JSON.stringify(live) !== JSON.stringify(this.room) || (!this.canSign && !watching);
  }

  wake(): void {
    this.transport.wake();
  }

  close(): void {
    this.send();
    this.closing.abort();
    clearTimeout(this.absenceTimer);
    clearTimeout(this.deliveryTimer);
    if (!this.published || this.published.delivered) this.transport.close();
    else this.closeTimer = setTimeout(() => this.transport.close(), CLOSE_TIMEOUT_MS);
  }

  private send(): void {
    const { far, published } = this;
    if (this.closing.signal.aborted || !this.caughtUp || !this.canSign || far.state.watching) return;
    this.sync();
    this.markDelivered();
    if (published?.seq === far.state.voice.seq && !far.hasUndoableTurn) return;
    const text = far.write();
    this.published = { text, seq: far.state.voice.seq };
    this.deliveryTimer ??= setTimeout(() => this.setHeld(true), DELIVERY_TIMEOUT_MS);
    this.transport.publish(text);
  }

  private setHeld(held: boolean): void {
    clearTimeout(this.deliveryTimer);
    this.deliveryTimer = undefined;
    this.held = held;
    this.changes.emit();
  }

  private markDelivered(): void {
    const { far, published } = this;
    if (published?.delivered && sharesRoom(far.state)) far.markSent(published.seq);
  }

  private onDelivered(text: string): void {
    const { published } = this;
    if (text !== published?.text || published.delivered) return;
    published.delivered = true;
    if (this.closing.signal.aborted) {
      clearTimeout(this.closeTimer);
      this.transport.close();
    } else {
      this.markDelivered();
      this.setHeld(false);
    }
  }

  /** Nothing is sent before this, since somebody may have accepted the invitation already. */
  private onCaughtUp(): void {
    if (this.caughtUp || this.closing.signal.aborted) return;
    this.caughtUp = true;
    const { far } = this;
    const [first] = this.claimants.values();
    if (!far.state.seated && !far.state.claimed) {
      if (first) this.read(first, (message) => far.watch(message.voice, message));
      else far.update({ claimed: true });
    }
    this.send();
  }

  private onMessage(key: string, text: string): void {
    if (this.closing.signal.aborted) return;
    this.sync();
    this.read(text, (message) => {
      const { far } = this;
      const { id, round, side, voice, watching } = far.state;
      if (message.id !== id || message.round !== round || message.voice.key !== key) return;
      if (message.side === side && key !== voice.key && this.claimants.size < MOST_CLAIMANTS)
        this.claimants.set(key, text);
      // A seat with no key yet goes to the first who signs for it; after that, only that key may sign for it.
      const holder = playerOf(far.state, message.side)?.key ?? key;
      if (holder !== key || (message.side === side && !watching)) return;
      const before = voice.key;
      this.reportStatus(far.receive(message));
      // The host has given our seat to somebody whose message came before its own.
      const holdersMessage = far.state.voice.key !== before && this.claimants.get(far.state.voice.key ?? "");
      if (holdersMessage) this.read(holdersMessage, (claim) => far.receive(claim));
    });
  }

  private reportStatus(status: MessageStatus): void {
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

  private onPresence(key: string, presence: Presence): void {
    if (this.closing.signal.aborted || key !== this.far.state.peer?.key) return;
    const show = (present: boolean): void => {
      this.present = present;
      this.changes.emit();
    };
    clearTimeout(this.absenceTimer);
    // The friend may still be there in another tab.
    if (presence === "bye") this.transport.requestPresence();
    else this.absenceTimer = setTimeout(() => show(false), PRESENCE_TIMEOUT_MS);
    show(presence !== "bye");
  }
}

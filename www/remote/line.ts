// A far game played live: sends each of our letters, and lets in those that the other seat has signed.
import { Emitter } from "../shared/emitter.js";
import { LinkError } from "./code.js";
import type { FarGame } from "./far-game.js";
import type { Verdict } from "./judge.js";
import { voiceOf } from "./ledger.js";
import { decodeLetter, type Letter, type Venue } from "./letter.js";
import type { Beat, Network, Wire } from "./transport.js";
import { meetsFriend } from "./venue.js";

/** Two beats may be missed, since a relay that limits us holds them back first. */
const ABSENT_MS = 100_000;
/** After the player has left the game, its last letter gets this long to reach a relay. */
const LINGER_MS = 15_000;
/** A letter that no relay has taken in this time is offered as a link. */
const PATIENCE_MS = 3000;
/** How many others may be remembered as having asked for our seat. */
const MOST_RIVALS = 8;

export type Reach = "connecting" | "connected" | "unreachable";

export class Line {
  readonly changes = new Emitter();
  reach: Reach = "connecting";
  /** The friend is connected. */
  present = false;
  /** The last letter that the friend signed was not believed. */
  rewritten = false;
  /** No relay has taken our latest letter, though they have had time. */
  held = false;
  readonly venue: Venue;

  private readonly wire: Wire;
  private readonly open = new AbortController();
  private caughtUp = false;
  private published: { text: string; seq: number; delivered?: boolean } | undefined;
  /** The letters of others who asked for our seat, by their keys. */
  private readonly rivals = new Map<string, string>();
  private absence: ReturnType<typeof setTimeout> | undefined;

  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly far: FarGame,
    network: Network,
    /** Catches up with other tabs, so that nothing is judged or sent from a stale state. */
    private readonly sync: () => void,
  ) {
    const { id, round, live, signer, watching } = far.ledger;
    this.venue = live as Venue;
    this.wire = network.connect(this.venue, `${id} ${round}`, watching ? undefined : signer, {
      letter: (key, text) => this.hear(key, text),
      beat: (key, beat) => this.sense(key, beat),
      caughtUp: () => this.catchUp(),
      delivered: (text) => this.onDelivered(text),
      reach: (relays) => {
        this.reach = relays > 0 ? "connected" : "unreachable";
        this.changes.emit();
      },
    });
    // Once the change is whole: in the middle of one, the ledger and the match may disagree.
    const send = (): void => queueMicrotask(() => this.send());
    far.changes.on(send, this.open.signal);
    far.match.changes.on(send, this.open.signal);
  }

  wake(): void {
    this.wire.wake();
  }

  close(): void {
    this.send();
    this.open.abort();
    clearTimeout(this.absence);
    clearTimeout(this.patience);
    if (!this.published || this.published.delivered) this.wire.close();
    else this.absence = setTimeout(() => this.wire.close(), LINGER_MS);
  }

  private send(): void {
    const { far, published } = this;
    if (this.open.signal.aborted || !this.caughtUp || far.ledger.watching) return;
    this.sync();
    this.settleDebt();
    if (published?.seq === far.ledger.voice.seq && !far.hasUnsealed) return;
    const text = far.write();
    this.published = { text, seq: far.ledger.voice.seq };
    this.patience ??= setTimeout(() => this.hold(true), PATIENCE_MS);
    this.wire.publish(text);
  }

  private hold(held: boolean): void {
    clearTimeout(this.patience);
    this.patience = undefined;
    this.held = held;
    this.changes.emit();
  }

  private settleDebt(): void {
    const { far, published } = this;
    if (published?.delivered && meetsFriend(far.ledger)) far.markSent(published.seq);
  }

  private onDelivered(text: string): void {
    const { published } = this;
    if (text !== published?.text || published.delivered) return;
    published.delivered = true;
    if (this.open.signal.aborted) {
      clearTimeout(this.absence);
      this.wire.close();
    } else {
      this.settleDebt();
      this.hold(false);
    }
  }

  /** Nothing is sent before this, since somebody may have accepted the invitation already. */
  private catchUp(): void {
    if (this.caughtUp || this.open.signal.aborted) return;
    this.caughtUp = true;
    const { far } = this;
    const [first] = this.rivals.values();
    if (!far.ledger.seated && !far.ledger.claimed) {
      if (first) this.read(first, (letter) => far.watch(letter.voice, letter));
      else far.note({ claimed: true });
    }
    this.send();
  }

  private hear(key: string, text: string): void {
    if (this.open.signal.aborted) return;
    this.sync();
    this.read(text, (letter) => {
      const { far } = this;
      const { id, round, side, voice, watching } = far.ledger;
      if (letter.id !== id || letter.round !== round || letter.voice.key !== key) return;
      if (letter.side === side && key !== voice.key && this.rivals.size < MOST_RIVALS) this.rivals.set(key, text);
      // A seat with no key yet goes to the first who signs for it; after that, only that key speaks for it.
      const holder = voiceOf(far.ledger, letter.side)?.key ?? key;
      if (holder !== key || (letter.side === side && !watching)) return;
      const before = voice.key;
      this.settle(far.receive(letter));
      // The host has given our seat to somebody whose letter came before its own.
      const heard = far.ledger.voice.key !== before && this.rivals.get(far.ledger.voice.key ?? "");
      if (heard) this.read(heard, (rival) => far.receive(rival));
    });
  }

  private settle(verdict: Verdict): void {
    if (verdict !== "rewritten" && verdict !== "ahead" && verdict !== "behind") return;
    this.rewritten = verdict === "rewritten";
    this.changes.emit();
  }

  private read(text: string, use: (letter: Letter) => void): void {
    let letter: Letter | undefined;
    try {
      letter = decodeLetter(text);
      use(letter);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
    } finally {
      letter?.game.free();
    }
  }

  private sense(key: string, beat: Beat): void {
    if (this.open.signal.aborted || key !== this.far.ledger.peer?.key) return;
    const show = (present: boolean): void => {
      this.present = present;
      this.changes.emit();
    };
    clearTimeout(this.absence);
    // The friend may still be there in another tab.
    if (beat === "bye") this.wire.hail();
    else this.absence = setTimeout(() => show(false), ABSENT_MS);
    show(beat !== "bye");
  }
}

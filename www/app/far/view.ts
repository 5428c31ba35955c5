// What the Play screen shows of a far game, worked out from its state and its connection.
import { signal } from "@preact/signals";
import type { FarGame } from "../../remote/far-game.js";
import { words } from "../language.js";
import { type Delivery, sendMessage } from "../link.js";
import type { CurrentGame } from "../state/current-game.js";
import { track } from "../state/track.js";
import { connectionChanges, connectionState, goLive, reachesFriend } from "./live.js";

type Standing = {
  live: ReturnType<typeof connectionState>;
  /** The friend has invited the player to play live, and has had no answer. */
  invited: boolean;
  /** The friend's request is waiting for an answer. */
  asked: boolean;
  /** There is something new to send by link. */
  mustSend: boolean;
  maySendAgain: boolean;
};

export class FarView {
  /** The script for live play could not be loaded. */
  readonly unreachable = signal(false);
  private readonly lastSent = signal<{ seq: number; link: string; how: Delivery } | undefined>(undefined);

  constructor(
    readonly game: CurrentGame,
    readonly far: FarGame,
  ) {}

  /** The link that was just sent, while it is still the latest. */
  get sent(): { link: string; how: Delivery } | undefined {
    const { far, lastSent } = this;
    return lastSent.value?.seq === far.state.voice.seq && !far.hasUndoableTurn ? lastSent.value : undefined;
  }

  /** A component that calls this is drawn again when the game or its connection changes. */
  standing(): Standing {
    const { far } = this;
    track(this.game.table.transitions);
    track(connectionChanges);
    const { peer, side, offline, watching } = far.state;
    const { outcome, turn } = far.match.now.state;
    const live = connectionState(far);
    // A first link is worth sending only with the first turn in it, if that is ours.
    const early = !peer?.seq && (!live || peer) && !outcome && turn === side && !far.ownRequest;
    // To send a turn is to decline, so the two are never shown together.
    const asked = Boolean(far.friendsRequest) && !far.hasUndoableTurn;
    const mustSend = far.hasUnsent && !reachesFriend(far) && !early && !asked;
    const invited = Boolean(far.state.live) && !live && !offline;
    return { live, invited, asked, mustSend, maySendAgain: !watching && !early && !mustSend };
  }

  async send(): Promise<void> {
    this.game.sync();
    const sent = await sendMessage(this.far, words().far.message);
    this.lastSent.value = { ...sent, seq: this.far.state.voice.seq };
  }

  async playLive(): Promise<void> {
    this.unreachable.value = await goLive(this.far).then(
      () => false,
      () => true,
    );
  }
}

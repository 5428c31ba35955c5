// The ways into a game with a friend far away: inviting, opening a letter, and the rematch.
import { Game, type Side } from "../../index.js";
import { gameBytes, gameFromBytes } from "../../remote/game-code.js";
import type { Verdict } from "../../remote/judge.js";
import { dress, type Ledger, newLedger, newVoice, nextRound, nextSeq } from "../../remote/ledger.js";
import { bare, type Letter } from "../../remote/letter.js";
import { borrow, otherSide } from "../../shared/games.js";
import type { Desk } from "./desk.js";
import type { FarSettings } from "./far-settings.js";
import { GAME } from "./keys.js";
import type { Score, Sitting } from "./sitting.js";
import type { Slot } from "./slot.js";

/** A far game's key is its name, so that every letter finds it and none makes a second. */
const keyOf = ({ id, round }: Pick<Ledger, "id" | "round">): string => `${GAME}far.${id}.${round}`;

/** `"stranger"` is a letter between two other people, or to this player in another browser. */
export type Arrival = Verdict | "stranger";

export class FarDesk {
  constructor(
    private readonly desk: Desk,
    private readonly settings: Slot<FarSettings>,
  ) {}

  /** Makes a far game of the steps of `game`, in which the player holds `side`. */
  invite(game: Game, side: Side): Sitting {
    const ledger = newLedger(side, this.settings.get().name, game.stepCount());
    return borrow(bare(game, game.stepCount()), (steps) => this.sit(ledger, steps));
  }

  /** Takes a link's letter to its game, which becomes the one in progress. `claim` takes the seat that it is written to. */
  open(letter: Letter, claim = false): Arrival {
    const known = this.desk.resume(keyOf(letter)) ?? this.followOn(letter);
    if (known?.far) return known.far.receive(letter);
    if (letter.peer && !claim) return "stranger";
    const voice = letter.peer
      ? { ...letter.peer, seq: nextSeq(letter.peer.seq), key: undefined }
      : newVoice(this.settings.get().name);
    this.sit(
      { ...addressed(letter), voice, seated: claim, owed: letter.game.state().turn === letter.side },
      letter.game,
    );
    return "ahead";
  }

  /** Follows a live game between two other people. */
  watch(letter: Letter): Sitting {
    return this.sit(
      { ...addressed(letter), voice: letter.peer ?? newVoice(""), watching: true, owed: false },
      letter.game,
    );
  }

  /** The next game between the same two, which the friend may have begun already. */
  rematch(): Sitting {
    const { far, match, score } = this.desk.current();
    if (!far) return this.desk.current();
    far.say({ rematch: true }, false);
    const ledger = nextRound(far.ledger);
    const start = new Game({ position: match.game.startPosition(), rules: match.now.state.rules });
    return borrow(start, (game) => this.desk.resume(keyOf(ledger)) ?? this.sit(ledger, game, score));
  }

  /** The friend has begun the rematch of a game that is here. */
  private followOn({ id, round }: Letter): Sitting | undefined {
    return round > 0 && this.desk.resume(keyOf({ id, round: round - 1 }))?.far ? this.rematch() : undefined;
  }

  private sit(far: Ledger, game: Game, score?: Score): Sitting {
    // As a letter would carry it, without comments.
    return this.desk.sit(keyOf(far), dress(gameFromBytes(gameBytes(game)), far), { far, score });
  }
}

/** The ledger of whoever a letter is written to. */
function addressed({ id, round, side, epoch, voice, live, game }: Letter): Omit<Ledger, "voice" | "owed"> {
  return { id, round, side: otherSide(side), epoch, peer: voice, live, sealed: game.stepCount() };
}

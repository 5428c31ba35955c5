// The ways into a game with a friend far away: inviting, opening a letter, and the rematch.

import { gameBytes, gameFromBytes } from "../../engine/text.js";
import { Game, type Side } from "../../index.js";
import type { FarGame } from "../../remote/far-game.js";
import type { Verdict } from "../../remote/judge.js";
import { claimedVoice, dress, type Ledger, newLedger, newVoice, nextRound, voiceOf } from "../../remote/ledger.js";
import { bare, type Letter } from "../../remote/letter.js";
import { listeningOf } from "../../remote/venue.js";
import { borrow, continues, otherSide } from "../../shared/games.js";
import type { Desk } from "./desk.js";
import type { FarSettings } from "./far-settings.js";
import { GAME } from "./keys.js";
import type { Entry, Library } from "./library.js";
import type { Score, Sitting } from "./sitting.js";
import type { Slot } from "./slot.js";

/** A far game's key is its name, so that every letter finds it and none makes a second. */
const keyOf = ({ id, round }: Pick<Ledger, "id" | "round">): string => `${GAME}far.${id}.${round}`;

export type Arrival =
  | Verdict
  /** It is between two other people, or to this player in another browser. */
  | "stranger"
  /** It is of a rematch, and the game before has not ended here. */
  | "early";

export class FarDesk {
  constructor(
    private readonly desk: Desk,
    private readonly library: Library,
    private readonly settings: Slot<FarSettings>,
  ) {}

  /** Makes a far game of the steps of `game`, in which the player holds `side`. */
  invite(game: Game, side: Side): Sitting {
    const ledger = newLedger(side, this.settings.get().name, game.stepCount());
    return borrow(bare(game, game.stepCount()), (steps) => this.sit(ledger, steps));
  }

  /** Answers a link that has no id. To answer it again, before the friend has been heard from, goes on with that answer. */
  answer(game: Game): Sitting {
    const { turn } = game.state();
    const answers = ({ key, far }: Entry): boolean => {
      const saved = far && !far.peer && far.side === turn && game.stepCount() > 0 && this.library.open(key);
      return Boolean(saved && borrow(saved, () => !saved.state().outcome && continues(saved, game)));
    };
    const earlier = this.library.list().find(answers);
    return (earlier && this.desk.resume(earlier.key)) ?? this.invite(game, turn);
  }

  /**
   * Takes a link's letter to its game, which becomes the one in progress. `sure` is the player's yes to what
   * a `"stranger"` or `"moved"` arrival asks: to take the seat that it is written to, or to accept its writer.
   */
  open(letter: Letter, sure = false): Arrival {
    const known = this.desk.resume(keyOf(letter))?.far;
    if (known) return known.receive(letter, sure);
    const before = letter.round > 0 && this.desk.resume(keyOf({ ...letter, round: letter.round - 1 }))?.far;
    if (before) return this.followOn(before, letter, sure);
    if (letter.peer && !sure) return "stranger";
    const voice = letter.peer ? claimedVoice(letter.peer) : newVoice(this.settings.get().name);
    this.sit(
      { ...addressed(letter), voice, seated: sure, owed: letter.game.state().turn === letter.side },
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
  private followOn({ ledger, match }: FarGame, letter: Letter, sure: boolean): Arrival {
    if (voiceOf(ledger, otherSide(letter.side))?.who !== letter.voice.who) return "taken";
    if (!match.now.state.outcome && !ledger.watching) return "early";
    return (this.rematch().far as FarGame).receive(letter, sure);
  }

  private sit(far: Ledger, game: Game, score?: Score): Sitting {
    // As a letter would carry it, without comments.
    return this.desk.sit(keyOf(far), dress(gameFromBytes(gameBytes(game)), far), { far, score });
  }
}

/** The ledger of whoever a letter is written to. */
function addressed(letter: Letter): Omit<Ledger, "voice" | "owed"> {
  const { id, round, side, epoch, voice, live, game } = letter;
  return {
    id,
    round,
    side: otherSide(side),
    epoch,
    peer: voice,
    live,
    listening: listeningOf(letter),
    sealed: game.stepCount(),
  };
}

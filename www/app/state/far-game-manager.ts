// The ways into a game with a friend far away: inviting, opening a message, and the rematch.
import { gameBytes, gameFromBytes } from "../../engine/text.js";
import { Game, type Side } from "../../index.js";
import type { Score } from "../../play/score.js";
import type { MessageStatus } from "../../remote/check.js";
import type { FarGame } from "../../remote/far-game.js";
import {
  claimedPlayer,
  type FarState,
  newFarState,
  newPlayer,
  nextRound,
  playerOf,
  withNamesAndEnding,
} from "../../remote/far-state.js";
import { type Message, stepsOnly } from "../../remote/message.js";
import { listeningOf } from "../../remote/room.js";
import { borrow, otherSide } from "../../shared/games.js";
import type { SiteStore } from "../../store/site/index.js";
import { GAME } from "../../store/site/keys.js";
import type { CurrentGame } from "./current-game.js";
import type { GameManager } from "./game-manager.js";

/** A far game's key is its id, so that every message finds it and none makes a second. */
const keyOf = ({ id, round }: Pick<FarState, "id" | "round">): string => `${GAME}far.${id}.${round}`;

export type Arrival =
  | MessageStatus
  /** It is between two other people, or to this player in another browser. */
  | "stranger"
  /** It is of a rematch, and the game before has not ended here. */
  | "early";

export class FarGameManager {
  constructor(
    private readonly games: GameManager,
    private readonly store: SiteStore,
  ) {}

  /** Makes a far game of the steps of `game`, in which the player holds `side`. */
  invite(game: Game, side: Side): CurrentGame {
    const state = newFarState(side, this.store.farSettings.get().name, game.stepCount());
    return borrow(stepsOnly(game, game.stepCount()), (steps) => this.start(state, steps));
  }

  /** Answers a link that has no id. An answer to this very record that was never begun or sent is used again. */
  answer(game: Game): CurrentGame {
    const { turn } = game.state();
    const unused = this.store.library.list().find(({ far, record }) => {
      if (!far || far.peer || !far.owed || far.side !== turn) return false;
      return record === borrow(stepsOnly(game, game.stepCount()), (steps) => withNamesAndEnding(steps, far).record());
    });
    return (unused && this.games.resume(unused.key)) ?? this.invite(game, turn);
  }

  /**
   * Takes a link's message to its game, which becomes the one in progress. `sure` is the player's yes to what
   * a `"stranger"` or `"moved"` arrival asks: to take the seat that it is written to, or to accept its sender.
   */
  open(message: Message, sure = false): Arrival {
    const known = this.games.resume(keyOf(message))?.far;
    if (known) return known.receive(message, sure);
    const before = message.round > 0 && this.games.resume(keyOf({ ...message, round: message.round - 1 }))?.far;
    if (before) return this.joinRematch(before, message, sure);
    if (message.peer && !sure) return "stranger";
    const voice = message.peer ? claimedPlayer(message.peer) : newPlayer(this.store.farSettings.get().name);
    this.start(
      { ...recipientState(message), voice, seated: sure, owed: message.game.state().turn === message.side },
      message.game,
    );
    return "ahead";
  }

  /** Follows a live game between two other people. */
  watch(message: Message): CurrentGame {
    return this.start(
      { ...recipientState(message), voice: message.peer ?? newPlayer(""), watching: true, owed: false },
      message.game,
    );
  }

  /** The next game between the same two, which the friend may have begun already. */
  rematch(): CurrentGame {
    const { far, match, score } = this.games.current();
    if (!far) return this.games.current();
    far.updatePlayer({ rematch: true }, false);
    const state = nextRound(far.state);
    const start = new Game({ position: match.game.startPosition(), rules: match.now.state.rules });
    return borrow(start, (game) => this.games.resume(keyOf(state)) ?? this.start(state, game, score));
  }

  /** The friend has begun the rematch of a game that is here. */
  private joinRematch({ state, match }: FarGame, message: Message, sure: boolean): Arrival {
    if (playerOf(state, otherSide(message.side))?.who !== message.voice.who) return "taken";
    if (!match.now.state.outcome && !state.watching) return "early";
    return (this.rematch().far as FarGame).receive(message, sure);
  }

  private start(far: FarState, game: Game, score?: Score): CurrentGame {
    // As a message would carry it, without comments.
    return this.games.open(keyOf(far), withNamesAndEnding(gameFromBytes(gameBytes(game)), far), { far, score });
  }
}

/** The state of whoever a message is written to. */
function recipientState(message: Message): Omit<FarState, "voice" | "owed"> {
  const { id, round, side, epoch, voice, live, game } = message;
  return {
    id,
    round,
    side: otherSide(side),
    epoch,
    peer: voice,
    live,
    listening: listeningOf(message),
    sealed: game.stepCount(),
  };
}

// One seat's side of a game with a friend far away: it writes messages from a match, and takes the friend's into it.
import type { Game, Side, Turn } from "../index.js";
import type { Match } from "../play/match.js";
import { PERSON, type Seat, type Seats } from "../play/seats.js";
import { Emitter } from "../shared/emitter.js";
import { borrow, bySide, continues, otherSide } from "../shared/games.js";
import { checkMessage, type MessageStatus } from "./check.js";
import { claimedPlayer, declaresEnd, type FarState, nextSeq, playerOf, withNamesAndEnding } from "./far-state.js";
import {
  cleanName,
  encodeMessage,
  type Message,
  type PlayerInfo,
  type Request,
  type Room,
  stepsOnly,
} from "./message.js";
import { isLive, listeningOf, roomAfter, sharesRoom } from "./room.js";

const REMOTE: Seat = { kind: "remote" };

export function farSeats({ side, watching }: FarState): Seats {
  return bySide((seated) => (seated === side && !watching ? PERSON : REMOTE));
}

/** The state once the player info and the room of an accepted message are in it. */
function afterMessage(state: FarState, message: Message): FarState {
  const { voice, peer, side, watching } = state;
  const received =
    message.side === side ? { voice: message.voice } : { peer: message.voice, listening: listeningOf(message) };
  const after = { ...state, ...received, ...roomAfter(state, message) };
  if (watching) return after;
  // What we left on a relay is lost on a friend who turns out not to be there.
  const missed = sharesRoom(state) && !sharesRoom(after) && (message.peer?.seq ?? 0) < voice.seq;
  // Whoever else opened the link learns from our next message that the seat is taken.
  const seq = message.voice.key === peer?.key ? voice.seq : nextSeq(voice.seq);
  return { ...after, voice: { ...voice, seq }, owed: state.owed || missed };
}

export class FarGame {
  /** The state has changed. */
  readonly changes = new Emitter();
  state!: FarState;

  constructor(
    readonly match: Match,
    state: FarState,
  ) {
    this.adopt(state);
    match.changes.on(({ cause }) => cause === "resign" && this.updatePlayer({ resigned: true }));
  }

  /** Whether the friend has yet to be sent something: a finished turn, a request, an answer or a resignation. */
  get hasUnsent(): boolean {
    return !this.state.watching && (this.state.owed || this.hasUndoableTurn);
  }

  /** Whether a turn of ours is finished, and can still be undone. */
  get hasUndoableTurn(): boolean {
    return this.sendable > this.state.sealed;
  }

  /** Our request, while it waits for an answer. */
  get ownRequest(): Request | undefined {
    return this.openRequest(this.state.side);
  }

  /** The friend's request, while it waits for ours. Of two take-backs that cross, the Attacker's is answered first. */
  get friendsRequest(): Request | undefined {
    const { side, watching } = this.state;
    const request = watching ? undefined : this.openRequest(otherSide(side));
    const yields = request?.kind === "takeback" && side === "attacker" && this.ownRequest?.kind === "takeback";
    return yields ? undefined : request;
  }

  /** The step count before our last turn that has been sent. */
  get takeBackTarget(): number | undefined {
    const { side, sealed } = this.state;
    return this.match.game
      .turns()
      .filter((turn) => turn.side === side && turn.end <= sealed)
      .pop()?.start;
  }

  /** Loads the state as another tab has saved it. */
  adopt(state: FarState): void {
    this.state = state;
    this.match.fixed = state.sealed;
    this.match.seat(farSeats(state));
  }

  /** Our message as a code. What it holds can no longer be undone. */
  write(): string {
    this.seal();
    const { id, round, side, epoch, voice, peer, live } = this.state;
    const room = isLive(this.state) ? live : undefined;
    return borrow(this.sent(), (game) => encodeMessage({ id, round, side, epoch, voice, peer, live: room, game }));
  }

  /** The message with this `seq` is on its way. */
  markSent(seq: number): void {
    if (this.state.owed && seq === this.state.voice.seq) this.update({ owed: false });
  }

  /** Takes a message in, if it passes the checks. `allowNewDevice` allows the friend to have changed browser. */
  receive(message: Message, allowNewDevice = false): MessageStatus {
    const { state } = this;
    const holder = this.holderNamedBy(message);
    const seatIsOpen = !state.seated || state.watching;
    if (seatIsOpen && holder && holder.who !== state.voice.who) {
      this.watch(holder, message);
      return "ahead";
    }
    const status = borrow(this.sent(), (ours) =>
      state.watching ? this.checkAsWatcher(ours, message) : checkMessage(state, ours, message),
    );
    if (status !== "ahead" && status !== "behind") return status;
    if (!state.watching && state.peer && state.peer.device !== message.voice.device && !allowNewDevice) return "moved";
    const progress = status === "ahead" ? { epoch: message.epoch, sealed: message.game.stepCount() } : {};
    const seated = state.seated || Boolean(holder);
    this.update(
      { ...afterMessage(state, message), ...progress, seated },
      status === "ahead" ? message.game : undefined,
    );
    return status;
  }

  request(kind: Request["kind"]): void {
    this.seal();
    const { voice, epoch, sealed } = this.state;
    const to = kind === "draw" ? sealed : this.takeBackTarget;
    if (to === undefined || this.ownRequest || this.match.now.state.outcome) return;
    this.updatePlayer({ request: { kind, n: nextSeq(voice.seq), epoch, to } });
  }

  answer(yes: boolean): void {
    const { friendsRequest: request, state } = this;
    if (!request) return;
    const voice = { ...state.voice, seq: nextSeq(state.voice.seq), answer: { kind: request.kind, n: request.n, yes } };
    if (!yes || request.kind === "draw") this.update({ voice, owed: true });
    else
      borrow(stepsOnly(this.match.game, request.to), (game) =>
        this.update({ voice, owed: true, epoch: state.epoch + 1, sealed: request.to }, game),
      );
  }

  rename(name: string): void {
    if (cleanName(name) !== this.state.voice.name) this.updatePlayer({ name: cleanName(name) }, false);
  }

  /** Changes our player info. `urgent` means that the friend is waiting for it. */
  updatePlayer(change: Partial<PlayerInfo>, urgent = true): void {
    if (this.state.watching) return;
    if (change.resigned) this.seal();
    const { voice, owed } = this.state;
    this.update({ voice: { ...voice, ...change, seq: nextSeq(voice.seq) }, owed: owed || urgent });
  }

  /** Plays live from now on. A friend who is not in the room has to be told of it by link. */
  enterRoom(live: Room, signer: string, key: string): void {
    const { voice, owed, watching } = this.state;
    const entered = { ...this.state, live, signer, offline: false, unagreed: false };
    // The seat has signed with a key that is not here, as after a backup, so the friend must accept this browser.
    const player = voice.key && voice.key !== key ? claimedPlayer(voice) : voice;
    const signed = { ...entered, voice: { ...player, key, seq: nextSeq(voice.seq) } };
    this.update(watching ? entered : { ...signed, owed: owed || !sharesRoom(signed) });
  }

  /** Goes on by links. If the connection is open, its last message tells the friend so. */
  leaveRoom(urgent: boolean): void {
    const { voice, owed, watching } = this.state;
    this.update({
      offline: true,
      ...(!watching && { voice: { ...voice, seq: nextSeq(voice.seq) }, owed: owed || urgent }),
    });
  }

  /** A watcher claims the seat, as its player in another browser. */
  claim(): void {
    const unknown = { signer: undefined, listening: undefined };
    this.update({ watching: false, seated: true, voice: claimedPlayer(this.state.voice), ...unknown });
    this.match.seat(farSeats(this.state));
  }

  /** Gives the seat up to `holder`, who was there first, and takes the game as either of the two has written it. */
  watch(holder: PlayerInfo, { side, voice, game, epoch }: Message): void {
    const peer = side === this.state.side ? this.state.peer : voice;
    this.update({ watching: true, voice: holder, peer, epoch, sealed: game.stepCount(), owed: false }, game);
    this.match.seat(farSeats(this.state));
  }

  /** Changes the state and updates the match to agree with it, using the steps of `game` if there is one. */
  update(change: Partial<FarState>, game?: Game): void {
    const { match } = this;
    const state = { ...this.state, ...change };
    // Steps that were never sent go when the game ends without them.
    const steps = game?.clone() ?? stepsOnly(match.game, declaresEnd(state) ? state.sealed : match.now.count);
    this.state = state;
    match.fixed = state.sealed;
    match.follow(withNamesAndEnding(steps, state));
    this.changes.emit();
  }

  /** Who holds our seat according to the friend, if this message is the friend's latest. */
  private holderNamedBy({ side, voice, peer }: Message): PlayerInfo | undefined {
    const friend = this.state.peer;
    return side !== this.state.side && voice.who === friend?.who && voice.seq >= friend.seq ? peer : undefined;
  }

  /** The steps that are ready to go: all but a turn of ours that is unfinished. */
  private get sendable(): number {
    const { count, state, lastTurn } = this.match.now;
    const unfinished = !state.outcome && (state.chain !== null || state.toPlace[state.turn] % 2 === 1);
    return Math.max(this.state.sealed, unfinished ? count - lastTurn.length : count);
  }

  /** Fixes our finished turns for sending, so that they can no longer be undone. */
  private seal(): void {
    const { sendable, state } = this;
    if (sendable === state.sealed || state.watching) return;
    // To play on is to turn a request down.
    const request = this.openRequest(otherSide(state.side));
    const answer = request ? { kind: request.kind, n: request.n, yes: false } : state.voice.answer;
    this.state = {
      ...state,
      sealed: sendable,
      owed: true,
      voice: { ...state.voice, answer, seq: nextSeq(state.voice.seq) },
    };
    this.match.fixed = sendable;
    this.changes.emit();
  }

  private sent(): Game {
    return stepsOnly(this.match.game, this.state.sealed);
  }

  private openRequest(asker: Side): Request | undefined {
    const { state, match } = this;
    const request = playerOf(state, asker)?.request;
    if (!request || request.n === playerOf(state, otherSide(asker))?.answer?.n || match.now.state.outcome) return;
    const isTarget = ({ side, start }: Turn): boolean => side === asker && start === request.to && start < state.sealed;
    return request.kind === "draw" || (request.epoch === state.epoch && match.game.turns().some(isTarget))
      ? request
      : undefined;
  }

  /** A watcher may miss messages, so it cannot tell who added what. It takes the furthest game that either seat sends. */
  private checkAsWatcher(ours: Game, { side, voice, epoch, game }: Message): MessageStatus {
    const known = playerOf(this.state, side);
    if (known?.who !== voice.who) return "taken";
    if (voice.seq < known.seq) return "older";
    const further =
      epoch === this.state.epoch
        ? game.stepCount() > ours.stepCount() && continues(game, ours)
        : epoch > this.state.epoch;
    return further ? "ahead" : voice.seq > known.seq ? "behind" : "same";
  }
}

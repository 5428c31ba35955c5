// One seat's side of a game with a friend far away: it writes letters from a match, and takes the friend's into it.
import type { Game, Side, Turn } from "../index.js";
import type { Match } from "../play/match.js";
import { PERSON, type Seat, type Seats } from "../play/seats.js";
import { Emitter } from "../shared/emitter.js";
import { borrow, bySide, continues, otherSide } from "../shared/games.js";
import { judge, type Verdict } from "./judge.js";
import { claimedVoice, declaresEnd, dress, type Ledger, nextSeq, voiceOf } from "./ledger.js";
import { bare, cleanName, encodeLetter, type Letter, type Request, type Venue, type Voice } from "./letter.js";
import { isLive, listeningOf, meetsFriend, venueAfter } from "./venue.js";

const REMOTE: Seat = { kind: "remote" };

export function farSeats({ side, watching }: Ledger): Seats {
  return bySide((seated) => (seated === side && !watching ? PERSON : REMOTE));
}

/** The ledger once the voice and the venue of a believed letter are in it. */
function afterHearing(ledger: Ledger, letter: Letter): Ledger {
  const { voice, peer, side, watching } = ledger;
  const heard = letter.side === side ? { voice: letter.voice } : { peer: letter.voice, listening: listeningOf(letter) };
  const after = { ...ledger, ...heard, ...venueAfter(ledger, letter) };
  if (watching) return after;
  // What we left on a relay is lost on a friend who turns out not to be there.
  const missed = meetsFriend(ledger) && !meetsFriend(after) && (letter.peer?.seq ?? 0) < voice.seq;
  // Whoever else opened the link learns from our next letter that the seat is taken.
  const seq = letter.voice.key === peer?.key ? voice.seq : nextSeq(voice.seq);
  return { ...after, voice: { ...voice, seq }, owed: ledger.owed || missed };
}

export class FarGame {
  /** The ledger has changed. */
  readonly changes = new Emitter();
  ledger!: Ledger;

  constructor(
    readonly match: Match,
    ledger: Ledger,
  ) {
    this.adopt(ledger);
    match.changes.on(({ cause }) => cause === "resign" && this.say({ resigned: true }));
  }

  /** Whether the friend has yet to be sent something: a finished turn, or a word. */
  get owes(): boolean {
    return !this.ledger.watching && (this.ledger.owed || this.hasUnsealed);
  }

  /** Whether a turn of ours is finished, and can still be undone. */
  get hasUnsealed(): boolean {
    return this.sendable > this.ledger.sealed;
  }

  /** Our request, while it waits for an answer. */
  get asking(): Request | undefined {
    return this.openRequest(this.ledger.side);
  }

  /** The friend's request, while it waits for ours. Of two take-backs that cross, the Attacker's is answered first. */
  get asked(): Request | undefined {
    const { side, watching } = this.ledger;
    const request = watching ? undefined : this.openRequest(otherSide(side));
    const yields = request?.kind === "takeback" && side === "attacker" && this.asking?.kind === "takeback";
    return yields ? undefined : request;
  }

  /** The step count before our last turn that has been sent. */
  get takeBackTarget(): number | undefined {
    const { side, sealed } = this.ledger;
    return this.match.game
      .turns()
      .filter((turn) => turn.side === side && turn.end <= sealed)
      .pop()?.start;
  }

  /** Takes up the ledger as another tab has saved it. */
  adopt(ledger: Ledger): void {
    this.ledger = ledger;
    this.match.fixed = ledger.sealed;
    this.match.seat(farSeats(ledger));
  }

  /** Our letter as a code. What it holds can no longer be undone. */
  write(): string {
    this.seal();
    const { id, round, side, epoch, voice, peer, live } = this.ledger;
    const venue = isLive(this.ledger) ? live : undefined;
    return borrow(this.sent(), (game) => encodeLetter({ id, round, side, epoch, voice, peer, live: venue, game }));
  }

  /** The letter with this `seq` is on its way. */
  markSent(seq: number): void {
    if (this.ledger.owed && seq === this.ledger.voice.seq) this.note({ owed: false });
  }

  /** Takes a letter in, if it may be believed. `welcome` accepts that the friend has moved to another browser. */
  receive(letter: Letter, welcome = false): Verdict {
    const { ledger } = this;
    const holder = this.holderNamedBy(letter);
    const seatIsOpen = !ledger.seated || ledger.watching;
    if (seatIsOpen && holder && holder.who !== ledger.voice.who) {
      this.watch(holder, letter);
      return "ahead";
    }
    const verdict = borrow(this.sent(), (ours) =>
      ledger.watching ? this.overhear(ours, letter) : judge(ledger, ours, letter),
    );
    if (verdict !== "ahead" && verdict !== "behind") return verdict;
    if (!ledger.watching && ledger.peer && ledger.peer.device !== letter.voice.device && !welcome) return "moved";
    const progress = verdict === "ahead" ? { epoch: letter.epoch, sealed: letter.game.stepCount() } : {};
    const seated = ledger.seated || Boolean(holder);
    this.note({ ...afterHearing(ledger, letter), ...progress, seated }, verdict === "ahead" ? letter.game : undefined);
    return verdict;
  }

  request(kind: Request["kind"]): void {
    this.seal();
    const { voice, epoch, sealed } = this.ledger;
    const to = kind === "draw" ? sealed : this.takeBackTarget;
    if (to === undefined || this.asking || this.match.now.state.outcome) return;
    this.say({ request: { kind, n: nextSeq(voice.seq), epoch, to } });
  }

  answer(yes: boolean): void {
    const { asked, ledger } = this;
    if (!asked) return;
    const voice = { ...ledger.voice, seq: nextSeq(ledger.voice.seq), answer: { kind: asked.kind, n: asked.n, yes } };
    if (!yes || asked.kind === "draw") this.note({ voice, owed: true });
    else
      borrow(bare(this.match.game, asked.to), (game) =>
        this.note({ voice, owed: true, epoch: ledger.epoch + 1, sealed: asked.to }, game),
      );
  }

  rename(name: string): void {
    if (cleanName(name) !== this.ledger.voice.name) this.say({ name: cleanName(name) }, false);
  }

  /** Changes our voice. `urgent` says that the friend is waiting for it. */
  say(words: Partial<Voice>, urgent = true): void {
    if (this.ledger.watching) return;
    if (words.resigned) this.seal();
    const { voice, owed } = this.ledger;
    this.note({ voice: { ...voice, ...words, seq: nextSeq(voice.seq) }, owed: owed || urgent });
  }

  /** Plays live from now on. A friend who is not at the venue has to be told of it by link. */
  enterVenue(live: Venue, signer: string, key: string): void {
    const { voice, owed, watching } = this.ledger;
    const there = { ...this.ledger, live, signer, offline: false, unagreed: false };
    const signed = { ...there, voice: { ...voice, key, seq: nextSeq(voice.seq) } };
    this.note(watching ? there : { ...signed, owed: owed || !meetsFriend(signed) });
  }

  /** Goes on by links. If the line is up, its last letter tells the friend so. */
  leaveVenue(urgent: boolean): void {
    const { voice, owed, watching } = this.ledger;
    this.note({
      offline: true,
      ...(!watching && { voice: { ...voice, seq: nextSeq(voice.seq) }, owed: owed || urgent }),
    });
  }

  /** A watcher says that the seat is theirs, from another browser. */
  claim(): void {
    const unknown = { signer: undefined, listening: undefined };
    this.note({ watching: false, seated: true, voice: claimedVoice(this.ledger.voice), ...unknown });
    this.match.seat(farSeats(this.ledger));
  }

  /** Gives the seat up to `holder`, who was there first, and takes the game as either of the two has written it. */
  watch(holder: Voice, { side, voice, game, epoch }: Letter): void {
    const peer = side === this.ledger.side ? this.ledger.peer : voice;
    this.note({ watching: true, voice: holder, peer, epoch, sealed: game.stepCount(), owed: false }, game);
    this.match.seat(farSeats(this.ledger));
  }

  /** Changes the ledger and brings the match into line with it, with the steps of `game` if there is one. */
  note(change: Partial<Ledger>, game?: Game): void {
    const { match } = this;
    const ledger = { ...this.ledger, ...change };
    // Steps that were never sent go when the game ends without them.
    const steps = game?.clone() ?? bare(match.game, declaresEnd(ledger) ? ledger.sealed : match.now.count);
    this.ledger = ledger;
    match.fixed = ledger.sealed;
    match.follow(dress(steps, ledger));
    this.changes.emit();
  }

  /** Who sits in our seat according to the friend, if this letter is the friend's latest. */
  private holderNamedBy({ side, voice, peer }: Letter): Voice | undefined {
    const friend = this.ledger.peer;
    return side !== this.ledger.side && voice.who === friend?.who && voice.seq >= friend.seq ? peer : undefined;
  }

  /** The steps that are ready to go: all but a turn of ours that is unfinished. */
  private get sendable(): number {
    const { count, state, lastTurn } = this.match.now;
    const unfinished = !state.outcome && (state.chain !== null || state.toPlace[state.turn] % 2 === 1);
    return Math.max(this.ledger.sealed, unfinished ? count - lastTurn.length : count);
  }

  private seal(): void {
    const { sendable, ledger } = this;
    if (sendable === ledger.sealed || ledger.watching) return;
    // To play on is to turn a request down.
    const request = this.openRequest(otherSide(ledger.side));
    const answer = request ? { kind: request.kind, n: request.n, yes: false } : ledger.voice.answer;
    this.ledger = {
      ...ledger,
      sealed: sendable,
      owed: true,
      voice: { ...ledger.voice, answer, seq: nextSeq(ledger.voice.seq) },
    };
    this.match.fixed = sendable;
    this.changes.emit();
  }

  private sent(): Game {
    return bare(this.match.game, this.ledger.sealed);
  }

  private openRequest(asker: Side): Request | undefined {
    const { ledger, match } = this;
    const request = voiceOf(ledger, asker)?.request;
    if (!request || request.n === voiceOf(ledger, otherSide(asker))?.answer?.n || match.now.state.outcome) return;
    const isTarget = ({ side, start }: Turn): boolean =>
      side === asker && start === request.to && start < ledger.sealed;
    return request.kind === "draw" || (request.epoch === ledger.epoch && match.game.turns().some(isTarget))
      ? request
      : undefined;
  }

  /** A watcher may miss letters, so it cannot tell who added what. It takes the furthest game that either seat sends. */
  private overhear(ours: Game, { side, voice, epoch, game }: Letter): Verdict {
    const known = voiceOf(this.ledger, side);
    if (known?.who !== voice.who) return "taken";
    if (voice.seq < known.seq) return "older";
    const further =
      epoch === this.ledger.epoch
        ? game.stepCount() > ours.stepCount() && continues(game, ours)
        : epoch > this.ledger.epoch;
    return further ? "ahead" : voice.seq > known.seq ? "behind" : "same";
  }
}

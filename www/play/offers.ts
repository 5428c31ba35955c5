// What could end a decided game early. Nothing here ends one: that takes a person's word.
import type { Side } from "../index.js";
import { Emitter } from "../shared/emitter.js";
import { otherSide, SIDES } from "../shared/games.js";
import type { Match } from "./match.js";
import type { Moment } from "./moment.js";

export type Proposal = "resign" | "draw";

/** After an offer is turned down, none is made for this many steps. */
const SILENCE = 40;
/** Nor is one made for this many from a start that was given: whoever set up a won position wants it played. */
export const GRACE = 6;

export class Offers {
  /** The step count from which a seat may make an offer again. */
  silentUntil = GRACE;
  /** A person has turned an offer down in words. */
  readonly refusals = new Emitter();
  private judged: { moment: Moment; proposals: (Proposal | null)[] } | undefined;
  private offeredAt: Moment | undefined;

  constructor(private readonly match: Match) {
    match.changes.on(({ cause, before, after }) => {
      // To play on is to turn the offer down.
      if (cause === "step" && before === this.offeredAt) this.silentUntil = before.count + SILENCE;
      if (cause === "new" || cause === "load") this.silentUntil = after.count + GRACE;
    });
  }

  /** The side that a fair-minded player would give up as lost. */
  get loser(): Side | undefined {
    return SIDES.find((side) => this.proposal(side) === "resign");
  }

  /** What the other seat offers the person who is to act. */
  standing(): Proposal | null {
    const { now, seats } = this.match;
    const side = otherSide(now.state.turn);
    const proposal = seats[side].bargains && now.count >= this.silentUntil ? this.proposal(side) : null;
    if (proposal) this.offeredAt = now;
    return proposal;
  }

  accept(): void {
    const [proposal, { turn }] = [this.standing(), this.match.now.state];
    if (proposal)
      this.match.change(proposal, (game) => (proposal === "draw" ? game.agreeDraw() : game.resign(otherSide(turn))));
  }

  decline(): void {
    this.silentUntil = this.match.now.count + SILENCE;
    this.refusals.emit();
  }

  /** Asks the other seats for a draw, and ends the game if they agree. People have agreed by asking. */
  seekDraw(): boolean {
    const { match } = this;
    const agreed = SIDES.every((side) => match.seats[side].kind !== "computer" || match.game.acceptsDraw(side));
    if (agreed) match.change("draw", (game) => game.agreeDraw());
    return agreed;
  }

  /** What each side would propose. Each is a short search, so it is made once, and only at the start of a person's turn. */
  judge(): (Proposal | null)[] {
    const { match } = this;
    const { now } = match;
    if (match.seatToAct()?.kind !== "person" || now.state.chain || now.state.phase !== "move") return [];
    if (this.judged?.moment !== now)
      this.judged = { moment: now, proposals: SIDES.map((side) => match.game.proposal(side)) };
    return this.judged.proposals;
  }

  private proposal(side: Side): Proposal | null {
    return this.judge()[SIDES.indexOf(side)] ?? null;
  }
}

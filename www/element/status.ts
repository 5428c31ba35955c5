// Puts the state of play into words.
import type { State, Step } from "../index.js";
import { chosenHouse } from "../play/input.js";
import type { Moment } from "../play/moment.js";
import type { Table } from "../play/table.js";
import { otherSide } from "../shared/games.js";
import { BESIDE_CENTRE } from "./scene.js";
import { type Strings, wordError } from "./strings/index.js";

/** The stall is mentioned from this many turns before it. */
const STALL_NOTICE = 20;

export type Status = { headline: string; detail: string; alarming?: boolean };

function ending(state: State, { ownSide }: Table, words: Strings): Status | undefined {
  if (!state.outcome) return;
  const { winner, reason } = state.outcome;
  const loser = otherSide(winner ?? state.turn);
  const hasEntry = state.dogs.attacker.some((house) => BESIDE_CENTRE.includes(house));
  const why = {
    captured: words.captured(words.sides[loser]),
    resigned: words.resigned(words.sides[loser]),
    blocked: state.phase !== "open" ? words.blocked : hasEntry ? words.onlyShutting : words.noEntry,
    unopened: words.unopened,
    stalled: winner ? words.stalledAhead : words.stalled,
    agreed: words.agreed,
    counted: words.counted(state.dogs[otherSide(loser)].length, state.dogs[loser].length),
  }[reason];
  if (!winner) return { headline: words.drawn, detail: why };
  return { headline: winner === ownSide ? words.youWin : words.wins(words.sides[winner]), detail: why };
}

/** What the person to act should do. */
function instruction({ state, warning, legal }: Moment, { hint, input }: Table, words: Strings): Partial<Status> {
  const chosen = chosenHouse(input);
  const [hinted] = hint.steps;
  if (hint.isSeeking) return { detail: words.seekingHint };
  if (hinted?.kind === "sacrifice") return { detail: words.hintSacrifice(hinted.house) };
  if (hinted) return { detail: words.hintIs(hint.steps.map((step) => step.notation).join(" ")) };
  if (warning) {
    const advice = warning.danger === "no-entry" ? words.warnNoEntry : words.warnShutsIn;
    return { detail: warning.safe.length ? advice : words.warnLost, alarming: true };
  }
  if (state.phase === "place") return { detail: state.toPlace[state.turn] % 2 ? words.placeSecond : words.placeTwo };
  if (state.phase === "pay") return { detail: chosen ? words.paySecond : words.payTwo };
  if (state.chain) return { detail: words.goOn(state.chain) };
  if (input.name === "offering") return { detail: words.chooseSacrifice };
  if (chosen && !legal.some((step) => step.kind === "move" && step.from === chosen)) return { detail: words.stuck };
  return { detail: state.phase === "open" ? words.openBattle : chosen ? words.chooseHouse : words.moveDog };
}

/** `moment` is what the board shows, which trails the game while steps are animated. */
export function statusOf(table: Table, moment: Moment, words: Strings): Status {
  const { state, turnsLeft, comment } = moment;
  const { notice, match } = table;
  const over = ending(state, table, words);
  if (over) return { ...over, detail: `${over.detail} ${comment}`.trim() };

  const mine = match.isPerson(state.turn);
  const status: Status = { headline: words.toPlay(words.sides[state.turn]), detail: comment };
  if (!table.showsLatest) return { headline: words.lookingBack, detail: comment };
  if (!table.readonly) {
    if (table.ownSide) status.headline = mine ? words.yourTurn : words.computersTurn;
    if (mine) Object.assign(status, instruction(moment, table, words));
    else status.detail = notice === "wait" ? words.wait : state.phase === "pay" ? words.payingTwo : "";
  }
  if (notice instanceof Error) return { ...status, detail: wordError(notice, words), alarming: true };
  if (turnsLeft === null || table.hint.steps.length) return status;
  if (state.blockade) return { ...status, detail: words.blockade(turnsLeft), alarming: turnsLeft <= 5 };
  if (turnsLeft <= STALL_NOTICE && table.input.name !== "offering")
    return { ...status, detail: words.stallIn(turnsLeft), alarming: true };
  return status;
}

/** A step as a screen reader should say it. */
export function describeStep(step: Step, words: Strings): string {
  const side = words.sides[step.side];
  if (step.kind === "pay") return words.paid(...step.houses);
  if (step.kind !== "move") return step.kind === "place" ? words.placed(side, step.house) : words.gaveUp(step.house);
  const taken = step.captures.length ? ` ${words.took(step.captures.length, step.captures.join(" "))}` : "";
  return words.moved(side, step.from, step.to) + taken;
}

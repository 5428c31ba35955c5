// Puts the state of play into words.
import type { State, Step } from "../index.js";
import { otherSide } from "../shared/games.js";
import type { Controller } from "./controller.js";
import { BESIDE_CENTRE } from "./geometry.js";
import type { Snapshot } from "./snapshot.js";
import { type Strings, wordError } from "./strings/index.js";

/** The stall is mentioned from this many turns before it. */
const STALL_NOTICE = 20;

export type Status = { headline: string; detail: string; alarming?: boolean };

function ending(state: State, controller: Controller, words: Strings): Status | undefined {
  if (!state.outcome) return;
  const { winner, reason } = state.outcome;
  const { opponent, readonly, side } = controller.config;
  const personal = opponent === "computer" && !readonly;
  const loser = otherSide(winner ?? state.turn);
  const hasEntry = state.dogs.attacker.some((house) => BESIDE_CENTRE.includes(house));
  const why = {
    captured: words.captured(words.sides[loser]),
    resigned: words.resigned(words.sides[loser]),
    blocked: state.phase !== "open" ? words.blocked : hasEntry ? words.onlyShutting : words.noEntry,
    unopened: words.unopened,
    stalled: winner ? words.stalledAhead : words.stalled,
    agreed: words.agreed,
  }[reason];
  if (!winner) return { headline: words.drawn, detail: why };
  return { headline: personal && winner === side ? words.youWin : words.wins(words.sides[winner]), detail: why };
}

/** What the person to act should do. */
function instruction({ state, warning, legal }: Snapshot, controller: Controller, words: Strings): Partial<Status> {
  const { suggestion, selected, offering } = controller;
  if (suggestion === "thinking") return { detail: words.seekingHint };
  if (suggestion) {
    const text = suggestion.join(" ");
    return {
      detail: state.phase !== "pay" && text.startsWith("*") ? words.hintSacrifice(text.slice(1)) : words.hintIs(text),
    };
  }
  if (warning) {
    const advice = warning.danger === "no-entry" ? words.warnNoEntry : words.warnShutsIn;
    return { detail: warning.safe.length ? advice : words.warnLost, alarming: true };
  }
  if (state.phase === "place") return { detail: state.toPlace[state.turn] % 2 ? words.placeSecond : words.placeTwo };
  if (state.phase === "pay") return { detail: selected ? words.paySecond : words.payTwo };
  if (state.chain) return { detail: words.goOn(state.chain) };
  if (offering) return { detail: words.chooseSacrifice };
  if (selected && !legal.some((step) => step.kind === "move" && step.from === selected)) return { detail: words.stuck };
  return { detail: state.phase === "open" ? words.openBattle : selected ? words.chooseHouse : words.moveDog };
}

/** `moment` is what the board shows, which trails the game while steps are animated. */
export function statusOf(controller: Controller, moment: Snapshot, words: Strings): Status {
  const { state, turnsLeft, comment } = moment;
  const { config, refusal, past } = controller;
  const over = ending(state, controller, words);
  if (over) return { ...over, detail: `${over.detail} ${comment}`.trim() };

  const mine = controller.isHuman(state.turn);
  const status: Status = { headline: words.toPlay(words.sides[state.turn]), detail: comment };
  if (past && !config.readonly) return { headline: words.lookingBack, detail: comment };
  if (!config.readonly) {
    if (config.opponent === "computer") status.headline = mine ? words.yourTurn : words.computersTurn;
    if (mine) Object.assign(status, instruction(moment, controller, words));
    else status.detail = controller.impatient ? words.wait : state.phase === "pay" ? words.payingTwo : "";
  }
  if (refusal) return { ...status, detail: wordError(refusal, words), alarming: true };
  if (turnsLeft === null || controller.suggestion) return status;
  if (state.blockade) return { ...status, detail: words.blockade(turnsLeft), alarming: turnsLeft <= 5 };
  if (turnsLeft <= STALL_NOTICE && !controller.offering)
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

// Decides what stands on the board and what is marked. The canvas paints it and the buttons speak it.
import type { House, Side } from "../index.js";
import { housesIn } from "../shared/games.js";
import type { Controller } from "./controller.js";
import { BESIDE_CENTRE } from "./geometry.js";
import type { Overlay } from "./public.js";
import { branches } from "./snapshot.js";
import type { Motion } from "./timeline.js";

export type Mark =
  | "last"
  | "taken"
  | "open"
  | "movable"
  | "target"
  | "selected"
  | "chain"
  | "sheltered"
  | "spare"
  | "threatened"
  | "risky"
  | "noted";

export type Scene = {
  dogs: Record<Side, House[]>;
  marks: Partial<Record<Mark, readonly House[]>>;
  /** Dogs that each capturing branch can take. */
  yields: Map<House, number>;
  /** The route of the last turn's dog. */
  trail: House[];
  arrows: House[][];
};

export function buildScene(controller: Controller, motion: Motion | null, overlay: Overlay): Scene {
  const moment = motion?.before ?? controller.shown;
  const { state, lastTurn } = moment;
  const scene: Scene = { dogs: overlay.dogs ?? state.dogs, marks: {}, yields: new Map(), trail: [], arrows: [] };
  const { marks } = scene;
  if (controller.selected) marks.selected = [controller.selected];
  if (motion) return scene;

  const { suggestion } = controller;
  const drawn = [...(overlay.steps ?? []), ...(Array.isArray(suggestion) && !controller.past ? suggestion : [])];
  const isMove = (step: string): boolean => /[-x]/.test(step);
  scene.arrows = drawn.filter(isMove).map(housesIn);
  marks.noted = [...(overlay.houses ?? []), ...drawn.filter((step) => !isMove(step)).flatMap(housesIn)];
  if (overlay.dogs) return scene;

  const named = lastTurn.flatMap((step) => housesIn(step.notation));
  const kind = lastTurn[0]?.kind;
  if (kind === "move") scene.trail = named;
  if (kind === "move" || kind === "place") marks.last = named;
  marks.taken = marks.last ? lastTurn.flatMap((step) => step.captures) : named;
  if (state.chain) marks.chain = [state.chain];
  if (controller.config.threats && !state.outcome) marks.threatened = state.threatened;
  if (state.outcome?.reason === "blocked" && state.phase === "open") marks.risky = BESIDE_CENTRE;
  if (controller.playable) markChoices(scene, controller);
  return scene;
}

function markChoices(scene: Scene, { now, selected, offering }: Controller): void {
  const { state, legal, warning } = now;
  const { marks } = scene;
  const housesOf = (kind: string): House[] =>
    legal.filter((step) => step.kind === kind).flatMap((step) => housesIn(step.notation).slice(0, 1));

  if (state.phase === "place") {
    marks.open = housesOf("place");
    // Whichever list is shorter is the easier to take in.
    if (warning?.safe.length && warning.safe.length < warning.risky.length) marks.target = warning.safe;
    else if (warning?.safe.length) marks.risky = warning.risky;
  } else if (state.phase === "pay") marks.spare = state.spare;
  else {
    marks.sheltered = housesOf("sacrifice");
    if (offering) return;
    marks.movable = housesOf("move");
    const from = state.chain ?? selected;
    if (!from) return;
    marks.target = legal.flatMap((step) => (step.kind === "move" && step.from === from ? [step.to] : []));
    scene.yields = branches(now, from);
  }
}

// The stored versions of one id, and what to write when another arrives. Nothing here touches the storage.
import { Game } from "../../index.js";
import { type FarState, isFurther, readFarState } from "../../remote/far-state.js";
import { borrow, continues } from "../../shared/games.js";
import { type Fields, serialise } from "../format.js";
import { openSaved, SAVED_GAME } from "../saved-game.js";
import { fingerprint } from "../storage.js";
import { idOf } from "./keys.js";
import { holds, mergeAll } from "./merge.js";

export type Version = {
  key: string;
  text: string;
  fields: Fields;
  /** As this release writes it. */
  record: string;
  updated: number;
  revision: number;
  far?: FarState;
};

/** The texts to store by key, and the keys whose games those texts now hold. */
export type Plan = { put: Map<string, string>; remove: string[] };

type IsTaken = (key: string) => boolean;

const NOTHING: Plan = { put: new Map(), remove: [] };
const putting = (key: string, text: string): Plan => ({ put: new Map([[key, text]]), remove: [] });

/** Nothing if the text cannot be read. */
export function readVersion(key: string, text: string | null): Version | undefined {
  const { game, value, fields } = openSaved(text);
  if (!game || !value || text === null) return undefined;
  return { ...value, key, text, fields, record: borrow(game, () => game.record()), far: readFarState(fields.far) };
}

/** The same in every tab, so that two which keep one version at once keep it once. */
function secondKey({ key }: Version, record: string, isTaken: IsTaken): string {
  let second = `${idOf(key)}~${fingerprint(record)}`;
  while (isTaken(second)) second += "~";
  return second;
}

/** `mergedFrom` lets a merge be made afresh, so that the order of imports does not matter. It lapses once the game changes. */
function sourcesOf({ fields: { mergedFrom }, record }: Version): string[] {
  const listed = Array.isArray(mergedFrom) && mergedFrom.every((source) => typeof source === "string");
  const [merged, another] = listed ? mergeAll(mergedFrom) : [];
  return merged?.record === record && !another ? merged.from : [record];
}

function compareFar(version: Version, other: Version): "ahead" | "behind" | "rival" {
  const [far, otherFar] = [version.far, other.far] as [FarState, FarState];
  // A take-back that both players agreed to has done away with the line before it.
  if (far.voice.who === otherFar.voice.who && far.epoch !== otherFar.epoch)
    return far.epoch > otherFar.epoch ? "ahead" : "behind";
  const oneLine = borrow(Game.fromRecord(version.record), (first) =>
    borrow(Game.fromRecord(other.record), (second) => continues(first, second) || continues(second, first)),
  );
  if (!oneLine) return "rival";
  return isFurther(far, otherFar) ? "ahead" : "behind";
}

/** The highest revision, so that a tab which has the game open follows. */
function replacing(present: Version | undefined, fields: Fields, revision: number): string {
  return serialise(
    { ...present?.fields, ...fields, revision: Math.max(revision, present?.revision ?? 0) + 1 },
    SAVED_GAME,
  );
}

/** Keeps `arriving` beside the versions that are here, unless one of them holds it. Only a far game is moved on. */
export function planCopy(arriving: Version, present: Version[], isTaken: IsTaken): Plan {
  const { key, text, fields, record, far, revision } = arriving;
  const seat = far && present.find((version) => version.key === key && version.far);
  const standing = seat && compareFar(arriving, seat);
  if (standing === "behind") return NOTHING;
  if (standing === "ahead") return putting(key, replacing(seat, fields, revision));
  if (!isTaken(key)) return putting(key, text);
  if (present.some((version) => holds(version.record, record))) return NOTHING;
  // A far game has one key, so a rival line of it becomes an ordinary game.
  return putting(secondKey(arriving, record, isTaken), serialise({ ...fields, far: undefined }, SAVED_GAME));
}

/** Merges `arriving` with the versions that are here, as far as that loses nothing. */
export function planMerge(arriving: Version, present: Version[], isTaken: IsTaken): Plan {
  if (arriving.far || present.length === 0) return planCopy(arriving, present, isTaken);
  const known = present.flatMap(sourcesOf);
  if (sourcesOf(arriving).every((source) => known.some((record) => holds(record, source)))) return NOTHING;

  const own = present.filter(({ far }) => !far);
  const all = [...own, arriving].sort((first, second) => second.updated - first.updated);
  const unused = new Set(own);
  const put = new Map<string, string>();
  const isUsed: IsTaken = (key) => isTaken(key) || put.has(key);
  for (const { record, from } of mergeAll(all.flatMap(sourcesOf))) {
    const isPart = (version: Version): boolean => sourcesOf(version).some((source) => holds(record, source));
    // A version that is here keeps its key.
    const here = [...unused].find((version) => version.record === record) ?? [...unused].find(isPart);
    if (here) unused.delete(here);
    if (here && String(sourcesOf(here)) === String(from)) continue;
    const { fields, revision } = all.find(isPart) ?? arriving;
    const key = here?.key ?? (isUsed(arriving.key) ? secondKey(arriving, record, isUsed) : arriving.key);
    put.set(key, replacing(here, { ...fields, record, mergedFrom: from.length > 1 ? from : undefined }, revision));
  }
  return { put, remove: [...unused].map(({ key }) => key) };
}

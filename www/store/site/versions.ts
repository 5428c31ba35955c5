// The stored versions of one id, and what to write when another arrives. Nothing here touches the storage.
import { Game } from "../../index.js";
import { declaresEnd, type FarState, isFurther, readFarState } from "../../remote/far-state.js";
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

type FarVersion = Version & { far: FarState };
type IsTaken = (key: string) => boolean;

const NOTHING: Plan = { put: new Map(), remove: [] };
const isFar = (version: Version): version is FarVersion => version.far !== undefined;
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

/** Whether `later` has every step of `earlier`, and an ending if that has one. */
function follows(later: Version, earlier: Version): boolean {
  return borrow(Game.fromRecord(later.record), (first) =>
    borrow(
      Game.fromRecord(earlier.record),
      (second) => continues(first, second) && (!second.outcome() || !!first.outcome()),
    ),
  );
}

const isSamePlayer = (far: FarState, other: FarState): boolean =>
  far.voice.who === other.voice.who && !far.watching === !other.watching;

/** Whether `arriving` takes the far game's one key from `present`. */
function takesKey(arriving: FarVersion, present: FarVersion): boolean {
  const [far, own] = [arriving.far, present.far];
  // Sequence numbers follow the clock, so they say nothing between players, or of an invitation opened again.
  if (!isSamePlayer(far, own))
    return !far.watching && Boolean(own.watching || (far.side === own.side && far.seated && !own.seated));
  if (far.epoch !== own.epoch) return far.epoch > own.epoch;
  // A turn that has not been sent raises no sequence number.
  if (follows(arriving, present)) return isFurther(far, own) || (!isFurther(own, far) && !follows(present, arriving));
  return isFurther(far, own) && (follows(present, arriving) || declaresEnd(far) !== undefined);
}

/** A take-back that both players agreed to has done away with the line before it. */
function supersedes(winner: FarVersion, loser: FarVersion): boolean {
  return (isSamePlayer(winner.far, loser.far) && winner.far.epoch > loser.far.epoch) || follows(winner, loser);
}

/** The highest revision, so that a tab which has the game open follows. */
function replacing(present: Version | undefined, fields: Fields, revision: number): string {
  return serialise(
    { ...present?.fields, ...fields, revision: Math.max(revision, present?.revision ?? 0) + 1 },
    SAVED_GAME,
  );
}

/** A far game has one key, so a second version of it becomes an ordinary game. */
function planSecond(version: Version, others: Version[], isTaken: IsTaken): Plan {
  const { record, fields } = version;
  if (others.some((other) => holds(other.record, record))) return NOTHING;
  return putting(secondKey(version, record, isTaken), serialise({ ...fields, far: undefined }, SAVED_GAME));
}

/** Keeps `arriving` beside the versions that are here, unless one of them holds it. Only a far game is moved on. */
export function planCopy(arriving: Version, present: Version[], isTaken: IsTaken): Plan {
  const { key, text, fields, revision } = arriving;
  if (!isTaken(key)) return putting(key, text);
  const own = present.find((version) => version.key === key);
  if (!own || !isFar(own) || !isFar(arriving)) return planSecond(arriving, present, isTaken);
  if (!takesKey(arriving, own)) return supersedes(own, arriving) ? NOTHING : planSecond(arriving, present, isTaken);
  const others = present.filter((version) => version !== own);
  const { put } = supersedes(arriving, own) ? NOTHING : planSecond(own, others, isTaken);
  // A backup has no signing key, and must not take away the one that is here.
  const signer = arriving.far.signer ?? (arriving.far.voice.key === own.far.voice.key ? own.far.signer : undefined);
  const moved = replacing(own, { ...fields, far: { ...arriving.far, signer } }, revision);
  return { put: new Map([...put, [key, moved]]), remove: [] };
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

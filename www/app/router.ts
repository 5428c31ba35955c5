// Which screen is showing. All but Play load after the first screen has shown.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { address, type Route } from "./addresses.js";
import { beginVisit } from "./history.js";
import { loadWords } from "./language.js";
import { late, loadLate } from "./late.js";
import { lookForUpdate } from "./offline/register.js";
import { Play } from "./screens/play.js";

/** Time for the first taps, before the rest of the site is fetched. */
const PREFETCH_MS = 1000;

/** `entry` is the key of the saved game that the address shows, if the player came to it from there. */
export type ScreenProps = Omit<Route, "name"> & { entry?: string };

/** One stay on a screen. Each has a `number` of its own, and starts with fresh state. */
export type Visit = { number: number; hash: string; entry?: string };

export const visit = signal<Visit | undefined>(undefined);
export const loading = signal(false);
/** The engine or the words could not be loaded, so the site cannot start. */
export const loadFailure = signal<{ error: unknown } | undefined>(undefined);

/** Whether the address needs a screen that has not been loaded. */
export function needsLate(hash: string): boolean {
  return !late.value && !["", address.play].includes(hash);
}

export function loadForAddress(): Promise<void> {
  return needsLate(location.hash) ? loadLate() : loadWords();
}

export function screenNamed(name: string): ComponentType<ScreenProps> {
  return late.value?.SCREENS.get(name) ?? Play;
}

async function navigate(): Promise<void> {
  const { hash } = location;
  if (needsLate(hash)) {
    loading.value = true;
    await loadLate().catch(lookForUpdate);
    // The player has gone elsewhere meanwhile.
    if (location.hash !== hash) return;
  }
  beginVisit();
  visit.value = { number: (visit.value?.number ?? 0) + 1, hash, entry: history.state?.entry };
  loading.value = false;
}

export function followAddress(): void {
  navigate();
  addEventListener("hashchange", navigate);
  // A failure shows when the player asks for one of those screens.
  setTimeout(() => loadLate().catch(() => {}), PREFETCH_MS);
}

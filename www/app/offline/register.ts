// The page's side of working offline and of updates. A running app never reloads by itself.
import { Emitter } from "../../shared/emitter.js";
import type { Check, Report } from "./messages.js";
import { hosted, siteFile } from "./site-folder.js";

export type Readiness = "preparing" | "ready" | "failed" | "unavailable";

export const readinessChanges = new Emitter();
let state: Readiness = "preparing";
/** The running script's name, which is its version. */
let appName = "";
let announce = (): void => {};

export function readiness(): Readiness {
  return state;
}

function become(next: Readiness): void {
  state = next;
  readinessChanges.emit();
}

function hear({ app, ready }: Report): void {
  become(ready ? "ready" : "failed");
  // Only then would a reload bring the worker's version.
  if (ready && app !== appName && navigator.serviceWorker.controller) announce();
}

/** Has a worker mend its copy, and report on it. */
function check(worker: ServiceWorker | null): void {
  worker?.postMessage({ app: appName } satisfies Check);
}

/** Follows any worker that is on its way in, and says whether there is one. */
function follow({ active, installing, waiting }: ServiceWorkerRegistration): boolean {
  const coming = installing ?? waiting;
  if (!coming) return false;
  coming.onstatechange = () => {
    if (coming.state === "activated") check(coming);
    if (coming.state !== "redundant") return;
    if (active) check(active);
    else if (state === "preparing") become("failed");
  };
  return true;
}

/** Installs the service worker, or has it check its copy and look for a later version. */
export async function prepareOffline(): Promise<void> {
  if (state !== "ready") become("preparing");
  try {
    const registration = await navigator.serviceWorker.register(siteFile("service-worker.js"));
    registration.onupdatefound = () => follow(registration);
    // A message can wake the old worker just as Chromium retires it, which holds the new one back.
    if (!follow(registration) || state !== "ready") check(registration.active);
    if (registration.active) registration.update().catch(() => {});
  } catch {
    // The host has no worker to give, or the browser will store none.
    become("failed");
  }
}

/** For when a script of this version cannot be had: says so if that is because the host has moved on. */
export async function lookForUpdate(): Promise<void> {
  const page = await fetch(siteFile(`index.html?fresh=${Date.now()}`), { cache: "no-cache" })
    .then((response) => response.text())
    .catch(() => "");
  const current = /app-\w+\.js/.exec(page)?.[0];
  if (current && current !== appName) announce();
}

/** Where the page is asked for by name, the host may have no directory index, so an installed app must ask likewise. */
function chooseManifest(): void {
  const name = /\/index(\.html)?$/.test(location.pathname) ? "manifest-index" : "manifest";
  const link = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  const address = siteFile(`${name}.webmanifest`);
  if (link && link.href !== address) link.href = address;
}

function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return undefined;
  }
}

/** `script` is the address of the app's entry point. `onUpdate` is called when a reload would bring another version. */
export function keepOffline(script: string, onUpdate: () => void): void {
  if (!hosted) return;
  appName = new URL(script).pathname.replace(/.*\//, "");
  announce = onUpdate;
  chooseManifest();
  const container = workers();
  // A worker serves only the addresses inside its folder.
  if (!container || !location.href.startsWith(siteFile("./"))) {
    become("unavailable");
    return;
  }
  container.onmessage = ({ data }) => hear(data);
  addEventListener("online", prepareOffline);
  document.addEventListener("visibilitychange", () => document.hidden || prepareOffline());
  prepareOffline();
}

// The calendar day, which moves on while a page stays open.
import { signal } from "@preact/signals";

const CHECK_MS = 30_000;

export const today = signal(new Date());

function check(): void {
  const now = new Date();
  if (now.toDateString() !== today.value.toDateString()) today.value = now;
}

// A timer alone would miss midnight on a phone that sleeps.
setInterval(check, CHECK_MS);
for (const name of ["visibilitychange", "pageshow", "focus", "hashchange"]) addEventListener(name, check);

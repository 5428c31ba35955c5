// Keeps the game in progress connected, if its player has chosen live play. Nothing else reaches another host.
import { randomName } from "../remote/code.js";
import type { FarGame } from "../remote/far-game.js";
import { isRelay } from "../remote/letter.js";
import { Line } from "../remote/line.js";
import type { Network } from "../remote/transport.js";
import { isLive, meetsFriend } from "../remote/venue.js";
import { make } from "../shared/dom.js";
import { Emitter } from "../shared/emitter.js";
import type { Sitting } from "../store/site/sitting.js";
import { lookForUpdate } from "./offline/register.js";
import { siteFile } from "./offline/site-folder.js";
import { store } from "./store.js";

/** Given by the build. A classic script, because Chromium never tries a failed `import()` again. */
declare const LIVE_SCRIPT: string;

const loaded = (): Network | undefined => (self as { KharbgaLive?: Network }).KharbgaLive;

/** The line has opened, closed or changed. */
export const lineChanges = new Emitter();
let current: { far: FarGame; line?: Line; failed?: boolean } | undefined;
let loading: Promise<Network> | undefined;

/** The protocol and its cryptography, which most visits never need. */
export function network(): Promise<Network> {
  loading ??= new Promise((resolve, reject) => {
    const ready = loaded();
    if (ready) return resolve(ready);
    const script = make("script", { src: siteFile(LIVE_SCRIPT) });
    // A host that answers a missing file with a page gives a script that loads, and defines nothing.
    script.onload = script.onerror = () => {
      const found = loaded();
      if (found) return resolve(found);
      loading = undefined;
      script.remove();
      lookForUpdate();
      reject(new Error(`${LIVE_SCRIPT} could not be loaded`));
    };
    document.head.append(script);
  });
  return loading;
}

/** Those of whoever hosts the site, from its page. */
export function hostRelays(): string[] {
  return (document.querySelector<HTMLMetaElement>("meta[name=kharbga-relays]")?.content ?? "")
    .split(/\s+/)
    .filter(isRelay);
}

/** For the player's own invitations. */
export function chosenRelays(): string[] {
  const { relays } = store.farSettings.get();
  return relays.length > 0 ? relays : hostRelays();
}

/** Nothing unless this game is live. */
export function lineState(far: FarGame): Pick<Line, "reach" | "present" | "rewritten" | "held"> | undefined {
  if (!isLive(far.ledger)) return;
  const own = current?.far === far ? current : undefined;
  return (
    own?.line ?? { reach: own?.failed ? "unreachable" : "connecting", present: false, rewritten: false, held: false }
  );
}

/** Whether a turn gets to the friend with no link. */
export function reachesFriend(far: FarGame): boolean {
  const line = lineState(far);
  return Boolean(line && line.reach !== "unreachable" && !line.held && far.ledger.peer && meetsFriend(far.ledger));
}

/** The player has chosen live play, having been told what the relays see. Throws if the script cannot be loaded. */
export async function goLive(far: FarGame): Promise<void> {
  const { newSigner, keyOf } = await network();
  const { signer = newSigner(), live = { secret: randomName(16), relays: chosenRelays() } } = far.ledger;
  far.enterVenue(live, signer, keyOf(signer));
}

async function connect(sitting: Sitting | undefined): Promise<void> {
  const far = sitting?.far && isLive(sitting.far.ledger) ? sitting.far : undefined;
  const moved = current?.line && JSON.stringify(current.line.venue) !== JSON.stringify(far?.ledger.live);
  if (far === current?.far && !current?.failed && !moved) return;
  current?.line?.close();
  const own: typeof current = far && { far };
  current = own;
  if (sitting && own) {
    const found = await network().catch(() => undefined);
    if (current !== own) return;
    own.failed = !found;
    own.line = found && new Line(own.far, found, () => sitting.sync());
    own.line?.changes.on(() => lineChanges.emit());
  }
  lineChanges.emit();
}

export function keepLive(): void {
  let sitting: Sitting | undefined;
  store.desk.sittings.on((next) => {
    sitting = next;
    next?.far?.changes.on(() => connect(sitting));
    connect(sitting);
  });
  const wake = (): void => {
    if (document.hidden) return;
    current?.line?.wake();
    connect(sitting);
  };
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pagehide", () => connect(undefined));
}

// Keeps the game in progress connected, if its player has chosen live play. Nothing else reaches another host.
import { randomName } from "../../remote/code.js";
import { Connection } from "../../remote/connection.js";
import type { FarGame } from "../../remote/far-game.js";
import { isRelay } from "../../remote/message.js";
import { isLive, sharesRoom } from "../../remote/room.js";
import type { Network } from "../../remote/transport.js";
import { make } from "../../shared/dom.js";
import { Emitter } from "../../shared/emitter.js";
import { lookForUpdate } from "../offline/register.js";
import { siteFile } from "../offline/site-folder.js";
import type { CurrentGame } from "../state/current-game.js";
import { farSettings, games } from "../state/site.js";

/** Given by the build. A classic script, because Chromium never tries a failed `import()` again. */
declare const LIVE_SCRIPT: string;

const loaded = (): Network | undefined => (self as { KharbgaLive?: Network }).KharbgaLive;

/** The connection has opened, closed or changed. */
export const connectionChanges = new Emitter();
let current: { far: FarGame; connection?: Connection; failed?: boolean } | undefined;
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
  const { relays } = farSettings.value;
  return relays.length > 0 ? relays : hostRelays();
}

/** Nothing unless this game is live. */
export function connectionState(
  far: FarGame,
): Pick<Connection, "reach" | "present" | "rewritten" | "held"> | undefined {
  if (!isLive(far.state)) return;
  const own = current?.far === far ? current : undefined;
  return (
    own?.connection ?? {
      reach: own?.failed ? "unreachable" : "connecting",
      present: false,
      rewritten: false,
      held: false,
    }
  );
}

/** Whether a turn gets to the friend with no link. */
export function reachesFriend(far: FarGame): boolean {
  const connection = connectionState(far);
  return Boolean(
    connection && connection.reach !== "unreachable" && !connection.held && far.state.peer && sharesRoom(far.state),
  );
}

/** The player has chosen live play, having been told what the relays see. Throws if the script cannot be loaded. */
export async function goLive(far: FarGame): Promise<void> {
  const { newSigner, keyOf } = await network();
  const { signer = newSigner(), live = { secret: randomName(16), relays: chosenRelays() } } = far.state;
  far.enterRoom(live, signer, keyOf(signer));
}

async function connect(game: CurrentGame | undefined): Promise<void> {
  const far = game?.far && isLive(game.far.state) ? game.far : undefined;
  if (far === current?.far && !current?.failed && !current?.connection?.outdated) return;
  current?.connection?.close();
  const own: typeof current = far && { far };
  current = own;
  if (game && own) {
    const found = await network().catch(() => undefined);
    if (current !== own) return;
    own.failed = !found;
    own.connection = found && new Connection(own.far, found, () => game.sync());
    own.connection?.changes.on(() => connectionChanges.emit());
  }
  connectionChanges.emit();
}

export function keepLive(): void {
  const follow = (): Promise<void> => connect(games.active);
  const followActive = (): void => {
    games.active?.far?.changes.on(follow);
    follow();
  };
  games.switches.on(followActive);
  followActive();
  const wake = (): void => {
    if (document.hidden) return;
    current?.connection?.wake();
    follow();
  };
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pagehide", () => connect(undefined));
}

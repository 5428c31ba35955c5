import type { VNode } from "preact";
import { words } from "../language.js";
import { prepareOffline, readiness, readinessChanges } from "../offline/register.js";
import { track } from "../state/track.js";
import { Button } from "./button.js";
import { Icon } from "./icon.js";

/** Whether the game would start with no network. */
export function OfflineStatus(): VNode {
  track(readinessChanges);
  const t = words().hosting;
  const state = readiness();
  return (
    <div class="row" data-offline={state}>
      {state === "ready" && <Icon name="done" />}
      <span role="status">{t.readiness[state]}</span>
      {state === "failed" && (
        <Button action="retry-offline" onClick={prepareOffline}>
          {t.retry}
        </Button>
      )}
    </div>
  );
}

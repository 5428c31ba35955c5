// Whether the game would start with no network.
import { icon, make } from "../../shared/dom.js";
import { words } from "../language.js";
import { prepareOffline, readiness, readinessChanges } from "../offline/register.js";
import { button, ICONS, row } from "../ui.js";

export function readinessLine(signal: AbortSignal): HTMLElement {
  const t = words().hosting;
  const told = make("span", { role: "status" });
  const tick = make("span", {}, icon(ICONS.done));
  const retry = button("retry-offline", t.retry, prepareOffline);
  const line = row(tick, told, retry);
  const update = (): void => {
    line.dataset.offline = readiness();
    told.textContent = t.readiness[readiness()];
    tick.hidden = readiness() !== "ready";
    retry.hidden = readiness() !== "failed";
  };
  readinessChanges.on(update, signal);
  update();
  return line;
}

// Whether the game would start with no network, and the game as one file.
import { icon, make } from "../../shared/dom.js";
import { saveFile } from "../files.js";
import { words } from "../language.js";
import { prepareOffline, readiness, readinessChanges } from "../offline/register.js";
import { siteFile } from "../offline/site-folder.js";
import { button, ICONS, row } from "../ui.js";

const SINGLE_FILE = "kharbga-offline.html";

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

/** Fetched by the page, because a link that downloads goes round the service worker. */
async function fetchSingleFile(): Promise<string | undefined> {
  const text = await fetch(siteFile(SINGLE_FILE))
    .then((response) => response.text())
    .catch(() => "");
  // Not the host's page for a missing file, which may be the site's own.
  return text.includes("/*! Kharbga") ? text : undefined;
}

export function singleFileButton(refusal: HTMLElement, signal: AbortSignal): HTMLElement {
  const element = button("single-file", words().offlineCopy, async () => {
    if (element.hasAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    const text = await fetchSingleFile();
    element.removeAttribute("aria-disabled");
    refusal.textContent = text ? "" : words().hosting.noSingleFile;
    if (text && !signal.aborted) saveFile(SINGLE_FILE, new Blob([text], { type: "text/html" }), location.href);
  });
  return element;
}

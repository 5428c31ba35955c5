// Buttons that save one of the site's own files.
import { saveFile } from "../files.js";
import { words } from "../language.js";
import { hosted, siteFile } from "../offline/site-folder.js";
import { button } from "../ui.js";

const FILES = {
  "single-file": { name: "kharbga-offline.html", type: "text/html" },
  "script-file": { name: "kharbga.js", type: "text/javascript" },
};

async function textOf(name: string): Promise<string | undefined> {
  // The single file has no host, and carries the script inside it.
  if (!hosted) return JSON.parse(document.getElementById(name)?.textContent ?? '""');
  // Fetched by the page, because a link that downloads goes round the service worker.
  const text = await fetch(siteFile(name))
    .then((response) => response.text())
    .catch(() => "");
  // Not the host's page for a missing file, which may be the site's own.
  return text.includes("/*! Kharbga") ? text : undefined;
}

export function downloadButton(
  action: keyof typeof FILES,
  label: string,
  refusal: HTMLElement,
  signal: AbortSignal,
): HTMLElement {
  const { name, type } = FILES[action];
  const element = button(action, label, async () => {
    if (element.hasAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    const text = await textOf(name);
    element.removeAttribute("aria-disabled");
    refusal.textContent = text ? "" : words().hosting.notFetched;
    if (text && !signal.aborted) saveFile(name, new Blob([text], { type }), location.href);
  });
  return element;
}

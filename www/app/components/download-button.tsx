import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { saveFile } from "../files/save.js";
import { hosted, siteFile } from "../offline/site-folder.js";
import { useLifetime } from "../state/owned.js";
import { Button } from "./button.js";
import { Icon } from "./icon.js";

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

type Props = { action: keyof typeof FILES; label: string; onDone(fetched: boolean): void };

/** Saves one of the site's own files. */
export function DownloadButton({ action, label, onDone }: Props): VNode {
  const busy = useSignal(false);
  const lifetime = useLifetime();
  const download = async (): Promise<void> => {
    const { name, type } = FILES[action];
    busy.value = true;
    const text = await textOf(name);
    busy.value = false;
    onDone(Boolean(text));
    if (text && !lifetime.aborted) saveFile(name, new Blob([text], { type }), location.href);
  };
  return (
    <Button action={action} off={busy.value} onClick={download}>
      <Icon name="download" />
      {label}
    </Button>
  );
}

// Saving a file.
import { signal } from "@preact/signals";
import { make } from "../../shared/dom.js";

/** `address` is where a browser that can download would find the same file. `begun` is false if the download is known to have failed. */
export type SavedFile = { name: string; content: Blob; address?: string; begun: boolean };

/** The last file, until the player dismisses its notice or goes to another screen. */
export const savedFile = signal<SavedFile | undefined>(undefined);

export function dismissSavedFile(): void {
  savedFile.value = undefined;
}

addEventListener("hashchange", dismissSavedFile);

/** False if the download is known not to have begun. True promises nothing. */
function download(name: string, content: Blob): boolean {
  if (!("download" in HTMLAnchorElement.prototype)) return false;
  try {
    const href = URL.createObjectURL(content);
    // Some browsers read the address only after the click has returned.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    make("a", { href, download: name }).click();
    return true;
  } catch {
    return false;
  }
}

/**
 * The one way to save anything. The name's ending says whether it is a picture.
 * `address` is for a file too long to copy: a page where another browser could save it.
 */
export function saveFile(name: string, content: Blob | string, address?: string): void {
  // Phones add ".txt" to the name of anything called text.
  const blob = typeof content === "string" ? new Blob([content], { type: "application/octet-stream" }) : content;
  savedFile.value = { name, content: blob, address, begun: download(name, blob) };
}

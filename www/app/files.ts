// Files in and out.
import { make } from "../shared/dom.js";
import { offerOtherWays } from "./parts/saving.js";

export { copyText } from "./clipboard.js";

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
  offerOtherWays({ name, content: blob, address }, download(name, blob));
}

/** Null if the file is in neither UTF-8 nor UTF-16 with its mark: a guess at a code page would garble names in silence. */
async function readText(file: Blob, mostBytes: number): Promise<string | null> {
  const reader = new FileReader();
  reader.readAsText(file.slice(0, mostBytes));
  await new Promise((done) => reader.addEventListener("loadend", done));
  const text = reader.result as string | null;
  if (text === null) return null;
  const unmarkedUtf16 = text.slice(0, 2).includes("\0");
  // A U+FFFD that the file really holds takes no more room than it did there. One in place of a bad byte does.
  const badBytes = text.includes("\ufffd") && new Blob([text]).size > file.size;
  return unmarkedUtf16 || badBytes ? null : text;
}

/** An input that gives the text of the file chosen, or of its first `mostBytes`. */
export function chooseFile(name: string, mostBytes: number, take: (text: string | null) => void): HTMLElement {
  const input = make("input", { type: "file", name });
  input.onchange = async () => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const text = await readText(chosen, mostBytes);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    take(text);
  };
  return input;
}

// Files in and out.
import { make } from "../shared/dom.js";

/** The one way to save anything. A string is saved as UTF-8; give a picture as a `Blob` with its type. */
export function saveFile(name: string, content: Blob | string): void {
  // Phones add ".txt" to the name of anything called text.
  const file = typeof content === "string" ? new Blob([content], { type: "application/octet-stream" }) : content;
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The older way, which needs no secure context and no permission, only a recent tap. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const box = make("textarea", { readonly: "", class: "spoken" }, text);
  document.body.append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  const copied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** The one way to copy. Call it straight from a tap; false means that the player must copy by hand. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Notepad marks UTF-16 with a byte order mark; other programs leave only the zero bytes to go by. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

/** Null if the file is in neither UTF-8 nor UTF-16: a guess at a code page would garble names in silence. */
async function readText(file: Blob, mostBytes: number): Promise<string | null> {
  const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: file.size <= mostBytes }).decode(bytes);
  } catch {
    return null;
  }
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

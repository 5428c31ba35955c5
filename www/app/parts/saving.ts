// What follows a download. A page cannot tell that one did nothing, so the other ways are always a tap away.
import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { aside, button, copyBox, iconButton, notice, row } from "../ui.js";

/** `address` is where a browser that can download would find the same file. */
export type Saved = { name: string; content: Blob; address?: string };

const PICTURES: Record<string, string> = { png: "image/png", svg: "image/svg+xml" };
const extensionOf = (name: string): string => name.replace(/.*\./, "").toLowerCase();

let shown: HTMLElement | undefined;

function close(): void {
  shown?.remove();
}

/** Share sheets take only kinds of file that they know. The site reads its own files whatever they are called. */
function shareable({ name, content }: Saved): File {
  const type = { ...PICTURES, html: "text/html", txt: "text/plain" }[extensionOf(name)];
  return new File([content], type ? name : `${name}.txt`, { type: type ?? "text/plain" });
}

function bySharing(file: File): HTMLElement[] {
  if (!navigator.share || !navigator.canShare?.({ files: [file] })) return [];
  const refusal = notice();
  const send = async (): Promise<void> => {
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      // The player closed the sheet, or tapped again while it was opening.
      if (!["AbortError", "InvalidStateError"].includes((error as Error).name))
        refusal.textContent = words().hosting.notShared;
    }
  };
  return [row(button("share-saved", words().share.send, send), refusal)];
}

function asPicture(file: File): HTMLElement[] {
  const picture = make("img", { alt: file.name });
  const reader = new FileReader();
  // Not a blob's address, which an app's browser cannot hand to its gallery.
  reader.onload = () => picture.setAttribute("src", String(reader.result));
  reader.readAsDataURL(file);
  return [aside(words().hosting.holdPicture), picture];
}

function toCopy(label: string, text: string): HTMLElement {
  const box = copyBox("saved", label);
  box.show(text);
  return box.element;
}

async function otherWays(saved: Saved): Promise<HTMLElement[]> {
  const t = words().hosting;
  const file = shareable(saved);
  const ways = bySharing(file);
  if (file.type.startsWith("image/")) ways.push(...asPicture(file));
  if (saved.address) ways.push(toCopy(t.copyAddress, saved.address));
  else if (file.type !== PICTURES.png) ways.push(toCopy(t.copyContents, await file.text()));
  return ways;
}

/** Shows the other ways at once if the download is known not to have `begun`. */
export function offerOtherWays(saved: Saved, begun: boolean): void {
  const t = words().hosting;
  const told = make("span", { role: "status" });
  const ways = make("div", { class: "stack", tabindex: "-1" });
  const unfold = async (): Promise<void> => {
    more.hidden = true;
    ways.replaceChildren(...(await otherWays(saved)));
    ways.focus({ preventScroll: true });
  };
  const more = button("other-ways", t.otherWays, unfold);
  const top = row(told, more, iconButton("close", words().dismiss, close));
  close();
  shown = make("aside", { class: "saving", "aria-label": saved.name }, top, ways);
  document.querySelector(".content")?.append(shown);
  // A screen reader announces only what changes in a region that is already there.
  setTimeout(() => told.append(begun ? t.saving(saved.name) : t.cannotSave(saved.name)));
  addEventListener("hashchange", close, { once: true });
  if (!begun) unfold();
}

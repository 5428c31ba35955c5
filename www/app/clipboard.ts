import { make } from "../shared/dom.js";

/** The older way, which needs no secure context and no permission, only a recent tap. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const box = make("textarea", { readonly: "", class: "copied-from" }, text);
  document.body.append(box);
  try {
    box.focus({ preventScroll: true });
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  } catch {
    return false;
  } finally {
    box.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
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

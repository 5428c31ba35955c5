import { make, windowOf } from "../shared/dom.js";
import css from "./styles.css";

/** A sheet serves one document only, and a root that moves to another loses it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A policy without 'unsafe-inline' blocks a style element but not an adopted sheet, which older browsers lack. */
export function addStyles(root: ShadowRoot): void {
  const view = windowOf(root.host);
  if (!root.adoptedStyleSheets) {
    if (!root.querySelector("style")) root.append(make("style", {}, css));
    return;
  }
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(view.document, sheet);
  }
  if (view.document === root.ownerDocument && !root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}

// `app.js`: starts this version in a page of another, whose own script the host no longer has.
import { make } from "../../shared/dom.js";

/** Given by the build. */
declare const CURRENT: { app: string; styles: string };

// The site removes the first as it starts.
if (document.getElementById("old") && !document.getElementById("rescue")) {
  const { src } = document.currentScript as HTMLScriptElement;
  document.querySelector("style")?.replaceChildren(CURRENT.styles);
  // With the same query, to get past a cache that has kept a 404.
  const address = new URL(CURRENT.app + new URL(src).search, src).href;
  document.head.append(make("script", { id: "rescue", type: "module", src: address }));
}

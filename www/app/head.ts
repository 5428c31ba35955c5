// The hosted page's first script, which runs before its modules have arrived.
import { browserLanguage, type Language } from "../shared/language.js";

/** Given by the build: the app's script, and the modules of each language. */
declare const APP_FILE: string;
declare const LANGUAGE_FILES: Record<Language, string[]>;

function addToHead(tag: string, properties: object): void {
  document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

/** The host may have taken the folder's last slash away, or a cache may have kept a 404. */
function retryScript(): void {
  const folder = location.origin + location.pathname.replace(/\/(index(\.html)?)?$/, "");
  addToHead("script", { type: "module", src: `${folder}/${APP_FILE}?fresh=${Date.now()}`, onerror: reloadOnce });
}

/** The page may be older than the host's files. */
function reloadOnce(): void {
  // So that this reload, or the visitor's own, gets past any cache on the way.
  const address = new URL(location.href);
  address.searchParams.set("fresh", String(Date.now()));
  history.replaceState(history.state, "", address);
  // Unlike a mark in storage or in the address, this cannot be blocked or redirected away.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival && arrival.type !== "reload") location.reload();
  else document.body.replaceChildren((document.getElementById("not-loaded") as HTMLTemplateElement).content);
}

// A browser refuses to load modules from disk, so an unpacked copy opens the single file.
if (location.protocol === "file:") location.replace(`kharbga-offline.html${location.hash}`);
// A script that arrives, but is too new for the browser, has no error event of its own.
else document.addEventListener("error", ({ target }) => (target as Element).id === "app-script" && retryScript(), true);

// A first visit would otherwise ask for its language only once the app has run. Later visits have it cached.
for (const href of LANGUAGE_FILES[browserLanguage()]) addToHead("link", { rel: "modulepreload", href });

// The hosted page's first script, which runs before its modules have arrived.
import { browserLanguage, type Language } from "../shared/language.js";

/** Given by the build: the modules of each language. */
declare const LANGUAGE_FILES: Record<Language, string[]>;

// A browser refuses to load modules from disk, so an unpacked copy opens the single file.
if (location.protocol === "file:") location.replace(`kharbga-offline.html${location.hash}`);

// A first visit would otherwise ask for its language only once the app has run. Later visits have it cached.
for (const href of LANGUAGE_FILES[browserLanguage()])
  document.head.appendChild(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));

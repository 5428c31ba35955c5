// The manual's sample article as a page of the site, as a blog that is written in Markdown would make it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { root } from "./shell.mjs";

export const ARTICLES = ["en", "ar"];
/** Where the article's snippets suppose that the game is hosted. */
export const SUPPOSED_FOLDER = "https://example.org/kharbga/";

const STYLE =
  "body{max-width:34rem;margin:auto;padding:0 12px 40px;font:1.05rem/1.6 system-ui,'Noto Sans Arabic',sans-serif}kharbga-game{max-width:420px;margin:auto}h2{break-after:avoid}";

/** @param {string} language
 * @returns {string} */
export function articleSource(language) {
  return readFileSync(join(root, `docs/article-${language}.md`), "utf8");
}

/** @param {string} language
 * @returns {string} */
export function articlePage(language) {
  const source = articleSource(language).replaceAll(SUPPOSED_FOLDER, "");
  return `<!doctype html><html lang="${language}" dir="${language === "ar" ? "rtl" : "ltr"}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${/^# (.*)/.exec(source)?.[1]}</title>
<link rel="icon" href="icon.svg"><style>${STYLE}</style><main>${marked.parse(source)}</main></html>`;
}

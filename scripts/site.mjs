// Builds the static site into dist/site/, and the whole game as one file.
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ARTICLES, articlePage } from "./articles.mjs";
import { script, styleSheet } from "./bundle.mjs";
import { root, say } from "./shell.mjs";

const BANNER = "/*! Kharbga, MIT licence. Includes fflate, © Arjun Barrett, MIT licence. */";
const LIVE_BANNER =
  "/*! Kharbga, MIT licence. Includes nostr-tools, Unlicense; noble and scure libraries, © Paul Miller, and uqr, © Project Nayuki and Anthony Fu, MIT licence. */";
const site = join(root, "dist/site");

/** @param {string} name
 * @param {string} text */
function write(name, text) {
  writeFileSync(join(site, name), text);
}

/** @param {string} head
 * @param {string} scriptTag
 * @returns {string} */
function page(head, scriptTag) {
  const template = readFileSync(join(root, "www/app/static/index.html"), "utf8");
  // Functions, because a replacement string gives `$` a meaning.
  return template.replace("<!-- head -->", () => head).replace("<!-- script -->", () => scriptTag);
}

/** @param {string} code
 * @returns {string} */
function inline(code) {
  return `<script>${code.replaceAll("<!--", "\\x3c!--")}</script>`;
}

export async function buildSite() {
  say("Building the site");
  cpSync(join(root, "www/app/static"), site, { recursive: true });
  for (const name of ["kharbga.js", "kharbga-worker.js"]) copyFileSync(join(root, "dist", name), join(site, name));
  const app = await script("www/app/main.ts", { banner: { js: BANNER } });
  const live = await script("www/remote/nostr/script.ts", { banner: { js: LIVE_BANNER }, target: "es2020" });
  const icon = `data:image/svg+xml;base64,${readFileSync(join(site, "icon.svg")).toString("base64")}`;
  const styles = `${await styleSheet(join(root, "www/app/styles/index.css"))}:root{--logo:url(${icon})}`;
  const shared = `<link rel="icon" href="${icon}"><style>${styles}</style>`;
  const installable =
    '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">';

  write("app.js", app);
  write("live.js", live);
  for (const language of ARTICLES) write(`article-${language}.html`, articlePage(language));
  write("embed.js", await script("www/app/frame.ts"));
  write("index.html", page(shared + installable, '<script src="app.js"></script>'));
  write("kharbga-offline.html", page(shared, inline(app) + inline(live)));

  const names = readdirSync(site).sort();
  const hash = names.reduce((sum, name) => sum.update(readFileSync(join(site, name))), createHash("sha256"));
  const files = names.map((name) => (name === "index.html" ? "./" : name));
  const define = { SITE: JSON.stringify({ files, version: hash.digest("hex").slice(0, 12) }) };
  write("service-worker.js", await script("www/app/offline/service-worker.ts", { define }));
}

// Builds the static site into dist/site/, and the whole game as one file.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ARTICLES, articlePage } from "./articles.mjs";
import { script, styleSheet } from "./bundle.mjs";
import { root, say } from "./shell.mjs";

const BANNER = "/*! Kharbga, MIT licence. Includes fflate, © Arjun Barrett, MIT licence. */";
const LIVE_BANNER =
  "/*! Kharbga, MIT licence. Includes nostr-tools, Unlicense; noble and scure libraries, © Paul Miller, and uqr, © Project Nayuki and Anthony Fu, MIT licence. */";
const STATIC = join(root, "www/app/static");
const INSTALLABLE =
  '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">';
/** Runs if the page's script did not: the page is older than the host's files, or its address has lost the last slash. */
const CALL_RESCUE = `if (document.getElementById("old")) ["", location.origin + location.pathname + "/"].forEach(function (folder) {
  document.head.appendChild(document.createElement("script")).src = folder + "app.js?fresh=" + Date.now();
});`;

/** @typedef {Map<string, string | Buffer>} Files */
/** @typedef {{ app: string, live: string, styles: string, icon: string, fixed: Files }} Parts */

/** @param {string | Buffer} content
 * @returns {string} */
function digest(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/** @param {string} head
 * @param {string} scriptTag
 * @returns {string} */
function page(head, scriptTag) {
  const template = readFileSync(join(STATIC, "index.html"), "utf8");
  // Functions, because a replacement string gives `$` a meaning.
  return template.replace("<!-- head -->", () => head).replace("<!-- script -->", () => scriptTag);
}

/** @param {string} code
 * @returns {string} */
function inline(code) {
  return `<script>${code.replaceAll("<!--", "\\x3c!--")}</script>`;
}

/** @param {string} name
 * @returns {string} the last line of a script, by which the service worker knows that it has the whole of it */
function ending(name) {
  return `/*! End of ${name} */`;
}

/** @returns {Promise<Files>} those whose addresses are the same in every version */
async function fixedFiles() {
  /** @type {Files} */
  const files = new Map();
  for (const name of readdirSync(STATIC, { recursive: true, encoding: "utf8" }).sort()) {
    if (name !== "index.html" && statSync(join(STATIC, name)).isFile())
      files.set(name.replaceAll("\\", "/"), readFileSync(join(STATIC, name)));
  }
  for (const name of ["kharbga.js", "kharbga-worker.js"]) files.set(name, readFileSync(join(root, "dist", name)));
  for (const language of ARTICLES) files.set(`article-${language}.html`, articlePage(language));
  files.set("embed.js", await script("www/app/frame.ts"));
  const manifest = JSON.parse(String(files.get("manifest.webmanifest")));
  return files.set("manifest-index.webmanifest", JSON.stringify({ ...manifest, start_url: "index.html" }));
}

/** @returns {Promise<Parts>} */
export async function compileSite() {
  const icon = `data:image/svg+xml;base64,${readFileSync(join(STATIC, "icon.svg")).toString("base64")}`;
  return {
    app: await script("www/app/main.ts", { banner: { js: BANNER } }),
    live: await script("www/remote/nostr/script.ts", { banner: { js: LIVE_BANNER }, target: "es2020" }),
    styles: `${await styleSheet(join(root, "www/app/styles/index.css"))}:root{--logo:url(${icon})}`,
    icon,
    fixed: await fixedFiles(),
  };
}

/** Names the scripts by their contents, and makes the files that refer to them.
 * @param {Parts} parts
 * @returns {Promise<Files>} */
export async function assembleSite({ app: unlinked, live, styles, icon, fixed }) {
  const liveName = `live-${digest(live)}.js`;
  const app = unlinked.replaceAll("live-[hash].js", liveName);
  // With the styles, so that a page which names this script is of this version.
  const appName = `app-${digest(app + styles)}.js`;
  const head = `<link rel="icon" href="${icon}"><style>${styles}</style>`;
  const extras = new Map(fixed).set("kharbga-offline.html", page(head, inline(app) + inline(live)));
  const site = {
    app: appName,
    marks: { "index.html": appName, [appName]: ending(appName), [liveName]: ending(liveName) },
    digests: Object.fromEntries([...extras].map(([name, content]) => [name, digest(content)])),
  };
  const worker = { SITE: JSON.stringify({ ...site, version: digest(JSON.stringify(site)) }) };
  const rescue = { CURRENT: JSON.stringify({ app: appName, styles }) };
  return extras
    .set(appName, app + ending(appName))
    .set(liveName, live + ending(liveName))
    .set("index.html", page(head + INSTALLABLE, `<script src="${appName}"></script>${inline(CALL_RESCUE)}`))
    .set("app.js", await script("www/app/offline/rescue.ts", { define: rescue }))
    .set("service-worker.js", await script("www/app/offline/service-worker.ts", { define: worker }));
}

export async function buildSite() {
  say("Building the site");
  for (const [name, content] of await assembleSite(await compileSite())) {
    const path = join(root, "dist/site", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

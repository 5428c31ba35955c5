// `npm run release`: everything that is handed out, in release/. It publishes nothing.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run, say } from "./shell.mjs";

const folder = join(root, "release");
const site = join(root, "dist/site");
const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");

/** @type {{ version: string }} */
const { version } = JSON.parse(read("package.json"));
const tag = process.argv[2] ?? `v${version}`;
if (tag !== `v${version}`) fail(`the tag is ${tag}, but package.json has ${version}`);
if (!read("Cargo.toml").includes(`\nversion = "${version}"\n`)) fail(`Cargo.toml's version is not ${version}`);
const section = read("CHANGELOG.md")
  .split("\n## ")
  .find((text) => text.startsWith(`${version}\n`));
const notes = section?.slice(version.length).trim() || fail(`CHANGELOG.md has nothing under "## ${version}"`);

await import("./build.mjs");
const { zipSync } = await import("fflate");

say("Packing the release");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
run("npm", ["pack", "--ignore-scripts", "--loglevel=warn", "--pack-destination", folder]);

// Dirty, because the release workflow writes the repository's address into the manifest.
run("cargo", ["package", "--quiet", "--locked", "--allow-dirty"]);
const crate = `kharbga-${version}.crate`;
const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
copyFileSync(join(target_directory, "package", crate), join(folder, crate));

const files = Object.fromEntries(readdirSync(site).map((name) => [name, readFileSync(join(site, name))]));
writeFileSync(join(folder, `kharbga-site-${version}.zip`), zipSync({ kharbga: files }));
for (const name of ["kharbga-offline.html", "kharbga.js"]) copyFileSync(join(site, name), join(folder, name));
writeFileSync(join(folder, "notes.md"), `${notes}\n`);
say(`release/ has ${readdirSync(folder).join(", ")}`);

// Finds a tool, or installs it into a cache outside the checkout.
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, prependPath, run, say } from "./shell.mjs";

export const cache =
  process.env.KHARBGA_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "kharbga");

/** Puts a tool on PATH: as it is, from the cache, or by installing it there.
 * @param {string} name also its folder in the cache
 * @param {() => boolean} works
 * @param {(folder: string) => void} install */
export function ensure(name, works, install) {
  if (works()) return;
  const folder = join(cache, name);
  // conda puts Windows programs in the second.
  for (const programs of ["bin", "Library/bin"]) prependPath(join(folder, programs));
  if (works()) return;
  say(`Installing ${name} (tools are cached in ${cache})`);
  rmSync(folder, { recursive: true, force: true });
  install(folder);
  if (!works()) fail(`${name} was installed but does not run`);
}

/** @param {string} folder
 * @param {string[]} crate the arguments that name it */
export function cargoInstall(folder, crate) {
  say("Compiling it takes a minute or two, once");
  // Locked, since the newest dependencies may need a newer Rust. A debug build is ready five times sooner.
  run("cargo", ["install", "--quiet", "--locked", "--debug", "--root", folder, ...crate], {
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "0" },
  });
}

/** @param {string} folder
 * @param {string[]} packages from conda-forge */
export function condaInstall(folder, packages) {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const places = ["--root-prefix", join(cache, "conda"), "--prefix", folder];
  run("micromamba", ["create", "--yes", "--quiet", ...places, ...channel, ...packages]);
}

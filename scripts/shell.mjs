// Running other programs, the same way on every system.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const onWindows = process.platform === "win32";

/** Progress goes to stderr, because `npm pack --json` shares its stdout with the build.
 * @param {string} message */
export function say(message) {
  console.error(`▸ ${message}`);
}

/** @param {string} message
 * @returns {never} */
export function fail(message) {
  console.error(`✗ ${message}`);
  process.exit(1);
}

/** @param {string} program
 * @returns {string | undefined} its path, if it is on PATH */
export function which(program) {
  const endings = onWindows ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, program + ending)))
    .find((path) => existsSync(path));
}

/** @param {string} folder */
export function prependPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options */
export function spawn(program, args, options) {
  const path = which(program) ?? program;
  // Windows runs .cmd wrappers only through a shell, which needs its words quoted.
  if (!path.endsWith(".cmd")) return spawnSync(path, args, { cwd: root, ...options });
  const line = [path, ...args].map((word) => `"${word}"`).join(" ");
  return spawnSync(line, { cwd: root, shell: true, ...options });
}

/** Runs a program, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options] */
export function run(program, args, options = {}) {
  const { status, error } = spawn(program, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) fail(`${program} ${args.join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** Runs a program that may fail or be missing.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} */
export function succeeds(program, args) {
  return spawn(program, args, { stdio: ["inherit", 2, 2] }).status === 0;
}

/** @param {string} program
 * @param {string[]} args
 * @returns {string} what it printed, or "" if it is missing or failed */
export function output(program, args) {
  const { status, stdout } = spawn(program, args, { encoding: "utf8" });
  return status === 0 ? String(stdout).trim() : "";
}

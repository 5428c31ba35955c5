// Finds the browsers for the tests and benchmarks, and installs Chromium if there is none.
import { chromium } from "playwright-core";
import { fail, say, succeeds, which } from "../../scripts/shell.mjs";

/** The shell comes first: it has no windows to draw, and opens a page in less than half the processor time. */
const CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
/** No name resolves, so nothing can leave this machine. */
const OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";

const OTHERS = {
  FIREFOX: { names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
  WEBKIT_DRIVER: { names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
  XVFB_RUN: { names: ["xvfb-run"], debian: "xvfb xauth" },
};

/** The one that `CHROMIUM` names, or one on PATH, or else Playwright's own.
 * @param {string[]} [args] */
export function launchChromium(args = []) {
  const executablePath = process.env.CHROMIUM ?? CHROMIUM_NAMES.map(which).find(Boolean);
  return chromium.launch({ executablePath, args: [OFFLINE, ...args] });
}

/** @returns {Promise<unknown>} why Chromium does not start, if it does not */
function launchError() {
  return launchChromium().then(
    (browser) => browser.close(),
    (error) => error,
  );
}

function installFromDebian() {
  const asRoot = (/** @type {string[]} */ ...command) =>
    succeeds(process.getuid?.() === 0 ? "env" : "sudo", [
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
      "-qq",
      ...command,
    ]);
  if (asRoot("update"))
    asRoot("install", "-y", "--no-install-recommends", "chromium-headless-shell", "fonts-noto-core");
}

export async function setUpChromium() {
  if (!(await launchError())) return;
  say("Installing Chromium's headless shell with Playwright");
  succeeds("playwright-core", ["install", "--only-shell", "chromium"]);
  if ((await launchError()) && which("apt-get")) {
    say("Installing Debian's Chromium instead");
    installFromDebian();
  }
  const error = await launchError();
  if (error) fail(`Chromium does not start. Install it, or set CHROMIUM to its path.\n${error}`);
}

/** @param {keyof typeof OTHERS} program also the environment variable that can give its path
 * @returns {string} */
export function browserPath(program) {
  const { names, debian } = OTHERS[program];
  const path = process.env[program] ?? names.map(which).find(Boolean);
  return (
    path ??
    fail(`${names[0]} was not found. Install it (on Debian: apt-get install ${debian}), or set ${program} to its path.`)
  );
}

export function requireOtherBrowsers() {
  for (const program of Object.keys(OTHERS)) browserPath(/** @type {keyof typeof OTHERS} */ (program));
}

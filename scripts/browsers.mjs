// Where the browsers for the tests and benchmarks are.
import { fail, which } from "./shell.mjs";

const PROGRAMS = {
  // The shell has no browser windows to draw, and opens a page in less than half the processor time.
  CHROMIUM: {
    names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    debian: "chromium-headless-shell",
  },
  FIREFOX: { names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
  WEBKIT_DRIVER: { names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
  XVFB_RUN: { names: ["xvfb-run"], debian: "xvfb xauth" },
};

/** @param {keyof typeof PROGRAMS} program also the environment variable that can give its path
 * @returns {string} */
export function browserPath(program) {
  const { names, debian } = PROGRAMS[program];
  const path = process.env[program] ?? names.map(which).find(Boolean);
  return (
    path ??
    fail(`${names[0]} was not found. Install it (on Debian: apt-get install ${debian}), or set ${program} to its path.`)
  );
}

export function requireBrowsers() {
  for (const program of Object.keys(PROGRAMS)) browserPath(/** @type {keyof typeof PROGRAMS} */ (program));
}

// Chromium, Firefox and WebKit behind one small interface.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { listen } from "../../scripts/serve.mjs";
import { browserPath, launchChromium } from "./browsers.mjs";

const viewport = { width: 1000, height: 800 };
/** As WebDriver writes it. */
const CONTROL_KEY = "\uE009";

function wrap(browser, page) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    reload: () => page.reload(),
    async paste() {
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
    },
    async choose(selector, path) {
      const input = await page.$(selector);
      await (input.uploadFile?.(path) ?? input.setInputFiles(path));
    },
    close: () => browser.close(),
  };
}

/** Polls until `check` gives something, for half a minute at most. */
export async function until(what, check) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await check();
    if (value) return value;
    await pause(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function webkit() {
  const { port, close } = await listen(() => {}, 0);
  close();
  const command = [
    "--auto-servernum",
    "--server-args=-screen 0 1280x1024x24",
    browserPath("WEBKIT_DRIVER"),
    `--port=${port}`,
  ];
  const driver = spawn(browserPath("XVFB_RUN"), command, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await until("WebKit's driver", () => call("GET", "/status").catch(() => false));
    const { sessionId } = await call("POST", "/session", { capabilities: {} });
    const post = (path, body) => call("POST", `/session/${sessionId}/${path}`, body);
    const pointer = (x, y) => [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const keys = ["keyDown", "keyUp"].flatMap((type) => [CONTROL_KEY, "v"].map((value) => ({ type, value })));
    return {
      reload: () => post("refresh", {}),
      paste: () => post("actions", { actions: [{ type: "key", id: "keyboard", actions: keys }] }),
      async choose(value, text) {
        const [id] = Object.values(await post("element", { using: "css selector", value }));
        await post(`element/${id}/value`, { text });
      },
      goto: (url) => post("url", { url }),
      evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
      click: (x, y) => post("actions", { actions: [{ type: "pointer", id: "mouse", actions: pointer(x, y) }] }),
      close: () => call("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Each takes a folder for downloads, which WebKit's driver has no way to set. */
export const ENGINES = {
  async Chromium(downloads) {
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport });
    if (downloads) page.on("download", (file) => file.saveAs(join(downloads, file.suggestedFilename())));
    return wrap(browser, page);
  },
  async Firefox(downloads) {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: browserPath("FIREFOX"),
      defaultViewport: viewport,
      extraPrefsFirefox: {
        // Automation relaxes this by default, and a page from disk would pass where a user's would not.
        "security.fileuri.strict_origin_policy": true,
        ...(downloads && {
          "browser.download.folderList": 2,
          "browser.download.dir": downloads,
          "browser.download.alwaysOpenPanel": false,
        }),
      },
    });
    return wrap(browser, await browser.newPage());
  },
  WebKit: webkit,
};

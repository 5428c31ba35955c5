// Chromium, Firefox and WebKit behind one small interface: goto, evaluate, click and close.
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { browserPath } from "../../scripts/browsers.mjs";
import { listen } from "../../scripts/serve.mjs";

const viewport = { width: 1000, height: 800 };

function wrap(browser, page) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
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
    return {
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

export const ENGINES = {
  async Chromium() {
    const browser = await chromium.launch({ executablePath: browserPath("CHROMIUM") });
    return wrap(browser, await browser.newPage({ viewport }));
  },
  async Firefox() {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: browserPath("FIREFOX"),
      defaultViewport: viewport,
      // Automation relaxes this by default, and a page from disk would pass where a user's would not.
      extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    });
    return wrap(browser, await browser.newPage());
  },
  WebKit: webkit,
};

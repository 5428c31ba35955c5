// The element in other people's layouts, frames and colours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { anotherBrowser, blog, embed, SCRIPT, visit } from "../support/chromium.mjs";
import { ENGINES, until } from "../support/engines.mjs";
import { CHAIN } from "../support/games.mjs";

const HELPERS = `<script>
  const part = (selector) => game.shadowRoot.querySelector(selector);
  const canvas = () => part(".board canvas");
  /** The colour at a point that is given in houses from the top left. */
  const colourAt = (x, y) => String(canvas().getContext("2d").getImageData(x / 7.68 * canvas().width, y / 7.68 * canvas().width, 1, 1).data);
  const game = document.querySelector("kharbga-game");
</script>`;
const GAME = '<kharbga-game theme="contrast" level="1"></kharbga-game>';
const SHRINKING = [
  "display:flex",
  "float:left",
  "display:inline-block",
  "display:table",
  "position:absolute",
  "display:grid;justify-content:center",
];

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const browser = await launch();
    t.after(browser.close);
    const open = async (html) => {
      await browser.goto(blog.publish(SCRIPT + html + HELPERS));
      await until("the board", () => browser.evaluate("Boolean(canvas())"));
    };
    // WebKit's driver runs each script apart from the page's own constants.
    const inPage = (code) => browser.evaluate(`(0, eval)(${JSON.stringify(code)})`);
    const holds = (code) => until(code, () => inPage(code));

    await t.test(
      "a parent that shrinks to fit gives it its full width, whatever the status says, and no more than there is",
      async () => {
        await open(`<section><div>${GAME}</div></section>`);
        for (const style of SHRINKING) {
          const widths = await inPage(`[[900, ""], [900, "long ".repeat(99)], [300, ""]].map(([width, message]) => {
          game.parentNode.style.cssText = ${JSON.stringify(style)};
          game.closest("section").style.cssText = "position:relative;width:" + width + "px";
          game.overlay = { message };
          return part(".board").offsetWidth;
        })`);
          assert.deepEqual(widths, [552, 552, 292], style);
        }
      },
    );

    await t.test("it is sharp in a dialog that grows from a tenth of its size", async () => {
      await open(`<div style="transform:scale(.1)">${GAME}</div>`);
      await holds("canvas().width / devicePixelRatio === 552");
    });

    await t.test("a colour that is changed on the page repaints it", async () => {
      await open(GAME);
      await holds('colourAt(1.34, 1.34) === "255,255,255,255"');
      await inPage('document.body.style.setProperty("--kharbga-sand", "#0f0")');
      await holds('colourAt(1.34, 1.34) === "0,255,0,255"');
    });

    await t.test("it is styled, sized, animated and played in a frame, and after it comes back", async () => {
      await open(`${GAME}<iframe width="400" height="700" srcdoc="<body style=margin:0>"></iframe>`);
      const frame = 'document.querySelector("iframe")';
      await holds(`${frame}.contentDocument.body?.style.margin === "0px"`);
      const playsIn = async (body, width, steps) => {
        await inPage(`${body}.append(game)`);
        await holds(`part(".board").offsetWidth === ${width} && canvas().width === ${width} * devicePixelRatio`);
        await inPage(
          `for (const house of [...game.shadowRoot.querySelectorAll("[data-marks~=open]")].slice(0, 2)) house.click()`,
        );
        await holds(`game.game.stepCount() === ${steps} && part(".status").textContent.includes("Your turn")`);
      };
      await playsIn(`${frame}.contentDocument.body`, 392, 4);
      await inPage(`${frame}.width = 300`);
      await holds("canvas().width === 292 * devicePixelRatio");
      await inPage(`document.body.append(game), ${frame}.remove()`);
      await playsIn("document.body", 552, 8);
    });
  });
}

test("it is painted again when the browser has lost and restored its canvases", async (t) => {
  const context = await anotherBrowser(t, {}, [
    "--ignore-gpu-blocklist",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
  ]);
  const page = await visit(
    blog.publish(`${SCRIPT}<kharbga-game readonly theme="contrast" position="${CHAIN}"></kharbga-game>${HELPERS}`),
    { context },
  );
  await page.evaluate('canvas().addEventListener("contextrestored", () => (self.restored = true))');
  await (await context.browser().newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await page.waitForFunction("self.restored");
  assert.deepEqual(await page.evaluate("[colourAt(1.34, 1.34), colourAt(3.84, 3.84)]"), [
    "255,255,255,255",
    "224,27,0,255",
  ]);
});

test("under forced colours only the side to act is framed, and in high contrast the dogs that may move are ringed", async () => {
  const page = await embed(`<kharbga-game theme="contrast" position="${CHAIN}"></kharbga-game>${HELPERS}`, {
    forcedColors: "active",
  });
  const framed = await page
    .locator(".player")
    .evaluateAll((all) =>
      all.map(
        (player) =>
          getComputedStyle(player).borderTopColor !== getComputedStyle(player.closest(".frame")).backgroundColor,
      ),
    );
  assert.deepEqual(framed, [true, false]);
  // Just outside the houses of d4, which may move, and of e4, which is the other side's.
  assert.deepEqual(await page.evaluate("[colourAt(3.84, 3.37), colourAt(4.84, 3.37)]"), [
    "0,90,50,255",
    "255,255,255,255",
  ]);
});

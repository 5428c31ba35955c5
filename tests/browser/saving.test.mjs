// Getting things out of a browser that saves no files, or off a site on plain http. tests/slow/flows.test.mjs has the three engines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../support/browsers.mjs";
import { goTo, openSite, PHONE, playOn, press, site, untilSteps } from "../support/chromium.mjs";

const SILENT = "HTMLAnchorElement.prototype.click = () => {};";

test("a backup leaves as text and is pasted into another browser", async () => {
  const page = await openSite("", { before: `${SILENT} URL.createObjectURL = undefined`, viewport: PHONE });
  await playOn(page, "c4,e4");
  await goTo(page, "#/games");
  await press(page, "export");
  const text = await page.inputValue("[name=saved]");
  await goTo(page, "#/menu");
  assert.equal(await page.locator(".saving").count(), 0);

  const other = await openSite("#/games");
  await press(other, "paste-backup");
  await other.fill("[name=backup-text]", text);
  await press(other, "import-pasted");
  await other.getByText("with 1 new game").waitFor();
  await press(other, "resume");
  await untilSteps(other, 2);
});

test("a share sheet gets files of kinds that it takes, and the single file is offered by its address", async () => {
  const sheet = `navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type }] }) => { window.sent = name + " " + type; };`;
  const page = await openSite("", { before: SILENT + sheet });
  const sent = async (action, expected) => {
    for (const name of [action, "other-ways", "share-saved"]) await press(page, name);
    assert.match(await page.evaluate("window.sent"), expected);
  };
  await press(page, "share");
  await sent("save-file", /^You-Jerboa-[\d-]{10}\.kharbga\.txt text\/plain$/);
  await goTo(page, "#/menu");
  await sent("single-file", /^kharbga-offline\.html text\/html$/);
  assert.equal(await page.inputValue("[name=saved]"), `${site.url}#/menu`);
});

test("on plain http a link is really copied, and the menu says that the game needs the network", async (t) => {
  // Browsers count 127.0.0.1 as secure, so the test's server is given another name.
  const args = ["--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"];
  const browser = await launchChromium(args);
  t.after(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  await page.goto(site.url.replace("127.0.0.1", "game.test"));
  assert.equal(await page.evaluate("isSecureContext"), false);
  await press(page, "share");
  await press(page, "copy-link");
  await page.getByText("Copied.").waitFor();
  const link = await page.inputValue("[name=link]");
  await goTo(page, "#/open");
  await page.press("[name=text]", "Control+v");
  assert.equal(await page.inputValue("[name=text]"), link);
  await goTo(page, "#/menu");
  await page.getByText("the game needs the network").waitFor();
});

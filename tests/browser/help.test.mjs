// Help at the board.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aboutToWin,
  board,
  goTo,
  house,
  marked,
  openSite,
  paste,
  playOn,
  positionOf,
  press,
  says,
  stateOf,
  stepsOf,
  tap,
  untilSteps,
} from "../support/chromium.mjs";
import { CHAIN, projectFile } from "../support/games.mjs";

test("marks on dogs that can be captured are a setting", async () => {
  const page = await openSite();
  await playOn(page, CHAIN);
  assert.deepEqual(await marked(page, "threatened"), []);
  await goTo(page, "#/settings");
  await page.check("[name=threats]");
  await goTo(page, "#/");
  assert.deepEqual(await marked(page, "threatened"), ["e4"]);
});

test("at a fork each branch says how many dogs it can take", async () => {
  const page = await openSite();
  await playOn(page, "s6/3SS2/3ss2/7/1SsSss1/4SS1/7 a move");
  await tap(page, "d3", "d4");
  await says(page, "must go on");
  assert.match(await house(page, "d3").getAttribute("aria-label"), /takes up to 1 dog$/);
  assert.match(await house(page, "e4").getAttribute("aria-label"), /takes up to 3 dogs$/);
});

test("a warning comes before the opening is thrown away, and the ending shows why", async () => {
  const page = await openSite();
  await playOn(page, "a1,a2 d3,d5");
  await says(page, "Take a house marked");
  assert.deepEqual(await marked(page, "needed"), ["c4", "e4"]);
  await playOn(page, "d3,c3 c4,e4 e3,a1 d5,b4 a2,a3 f4,d6");
  await says(page, "Avoid the houses marked");
  assert.deepEqual(await marked(page, "risky"), ["d2"]);

  const endings = [
    [
      "SsssSSS/SsSSsSS/sSsssSS/SSs1sSs/SsSsSss/ssSsSSs/SssssSS",
      "no dog beside the centre",
      "wall",
      ["c4", "d3", "d5", "e4"],
    ],
    ["SSsSSss/ssssSss/SsssSsS/sss1SSs/SsSSSSs/SsSSSsS/ssSSSSs", "Every first move would shut", "trapped", ["d3", "e4"]],
  ];
  for (const [position, reason, mark, houses] of endings) {
    await paste(page, position);
    await says(page, reason);
    assert.deepEqual(await marked(page, mark), houses);
  }
});

test("finish placing for me keeps my dogs, goes on while the rules are read, and leaves me an opening", async () => {
  const page = await openSite("#/new");
  await page.check("[name=opponent][value='8']");
  await press(page, "start");
  await tap(page, "a1");
  await press(page, "finish-placing");
  await goTo(page, "#/rules");
  await goTo(page, "#/");
  await says(page, "Open the battle");
  assert.ok((await stateOf(page)).dogs.attacker.includes("a1"));
  assert.deepEqual([(await stepsOf(page)).length, await board(page).getAttribute("speed")], [48, "normal"]);
});

test("a quick start uses a ready-made placement and the stall options, and leaving a game asks first", async () => {
  const page = await openSite("#/settings");
  await page.selectOption("[name=speed]", "fast");
  await goTo(page, "#/");
  await tap(page, "a1");
  await page.click(".bar-button");
  await page.getByText("Leave the game in progress?").waitFor();
  await page.check("[value=own]");
  await page.selectOption("[name=stallLimit]", "30");
  await page.selectOption("[name=stallResult]", "draw");
  await press(page, "quick-start");
  await says(page, "Open the battle");
  assert.ok(
    JSON.parse(projectFile("www/app/openings.json"))["kharbga 7x7"].includes((await positionOf(page)).split(" ")[0]),
  );
  const { stallLimit, stallResult } = (await stateOf(page)).rules;
  assert.deepEqual([stallLimit, stallResult], [30, "draw"]);
  assert.equal(await board(page).getAttribute("speed"), "fast");
});

test("the turns before a stall are shown once it is near", async () => {
  const page = await openSite();
  await playOn(page, "6s/7/7/7/7/7/S1S4 a move 39");
  await says(page, "Move a dog");
  await tap(page, "a1", "a2");
  await says(page, "the game ends in 20 turns");
});

test("a rematch swaps sides and keeps the score", async () => {
  const page = await openSite("", { before: aboutToWin() });
  await tap(page, "g4", "f4");
  await page.getByText("You 1 – 0 Computer").waitFor();
  await press(page, "rematch");
  await untilSteps(page, 2);
  assert.equal(await page.textContent(".player[data-side=defender] bdi"), "You");
  await page.locator("[data-marks~=open]").first().click();
  await press(page, "resign");
  await press(page, "confirm");
  await page.reload();
  await page.getByText("You 1 – 1 Computer").waitFor();
});

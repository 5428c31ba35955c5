// The element's attributes, properties and events.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blog,
  board,
  embed,
  house,
  marked,
  positionOf,
  press,
  SCRIPT,
  says,
  site,
  stateOf,
  stepsOf,
  tap,
  untilSteps,
  visit,
} from "../support/chromium.mjs";
import { CHAIN, FORTRESS, LAST_DOG, snippets } from "../support/games.mjs";

const set = (page, attributes) =>
  board(page).evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);
const problems = (page) => page.locator(".problems").textContent();
const pixel = (page, x, y) =>
  page
    .locator(".board canvas")
    .evaluate(
      (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data],
      [x, y],
    );

test("events bubble with their details; `game` reads a copy and loads one", async () => {
  const page = await embed(`<div><kharbga-game opponent="human" position="${LAST_DOG}"></kharbga-game></div>`);
  const seen = await board(page).evaluate((element) => {
    const events = [];
    for (const name of ["step", "change", "end"])
      document.addEventListener(`kharbga-${name}`, ({ detail }) => events.push(detail));
    element.game.play("g4-g5");
    const step = element.play("g4-f4");
    return { events, step, state: element.game.state() };
  });
  assert.equal(seen.step.notation, "g4xf4");
  assert.deepEqual(seen.events, [
    { step: seen.step, state: seen.state },
    { cause: "step" },
    { winner: "attacker", reason: "captured" },
  ]);

  await board(page).evaluate((element) => {
    const game = Kharbga.Game.fromRecord("c4");
    element.game = game;
    game.place("e4");
  });
  assert.deepEqual(await stepsOf(page), ["c4"]);
});

test("a bad call throws a KharbgaError and changes nothing", async () => {
  const page = await embed('<kharbga-game opponent="human" record="c4"></kharbga-game>');
  const codes = await board(page).evaluate((element) => {
    const calls = [
      () => element.play("d4"),
      () => element.play(5),
      ...["game", "shownStep", "overlay"].map((name) => () => Reflect.set(element, name, "x")),
    ];
    return calls.map((call) => {
      try {
        return call();
      } catch (error) {
        return error instanceof Kharbga.KharbgaError && error.code;
      }
    });
  });
  assert.deepEqual(codes, [
    "centre-reserved",
    "invalid-step",
    "invalid-argument",
    "invalid-argument",
    "invalid-argument",
  ]);
  assert.deepEqual(await stepsOf(page), ["c4"]);
});

test("a listener that changes the game in the middle of the computer's turn gets no stale step", async () => {
  const page = await embed('<kharbga-game speed="instant"></kharbga-game>');
  await board(page).evaluate((element) => {
    element.addEventListener("kharbga-step", ({ detail }) => {
      if (detail.step.side === "defender") element.game = Kharbga.Game.fromRecord("a1,a2 b1,b2");
    });
  });
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  assert.deepEqual(await stepsOf(page), ["a1", "a2", "b1", "b2"]);
});

test("`position` fills in for a record whose comment looks like a tag", async () => {
  const page = await embed(`<kharbga-game position="${CHAIN}" record="g4xf4 {see [position 2]}"></kharbga-game>`);
  assert.deepEqual([await problems(page), await stepsOf(page)], ["", ["g4xf4"]]);
});

test("attributes can change while it runs", async () => {
  const page = await embed('<kharbga-game opponent="human" speed="instant" theme="light"></kharbga-game>');
  await tap(page, "c4", "e4");
  await set(page, { "stall-limit": "30", "stall-result": "draw", lang: "fr" });
  await says(page, "Le défenseur joue");
  const { stallLimit, stallResult } = (await stateOf(page)).rules;
  assert.deepEqual([stallLimit, stallResult, await stepsOf(page)], [30, "draw", ["c4", "e4"]]);

  await set(page, { opponent: "computer", level: "2" });
  await untilSteps(page, 4);
  await page.getByText("Ordinateur 2").waitFor();
  await set(page, { side: "defender" });
  await untilSteps(page, 6);

  const [light] = await pixel(page, 0.5, 0.02);
  await set(page, { theme: "dark", position: FORTRESS });
  assert.ok(light > 200 && (await pixel(page, 0.5, 0.02))[0] < 120);
  assert.equal(await positionOf(page), FORTRESS);
  await set(page, { position: null, record: "a1,a2", readonly: "" });
  await tap(page, "g7");
  assert.deepEqual(await stepsOf(page), ["a1", "a2"]);
});

test("the language comes from the page, and colours from custom properties", async () => {
  const page = await embed(
    '<div lang="ar-TN"><kharbga-game theme="contrast" style="--kharbga-sand: #0f0"></kharbga-game></div>',
  );
  await says(page, "دورك");
  assert.deepEqual(await pixel(page, 0.5, 0.02), [0, 255, 0, 255]);
});

test("a bad attribute shows a message as text, and mending it clears the message", async () => {
  const page = await embed("<kharbga-game></kharbga-game>");
  const bad = {
    level: "9",
    side: "<b>red</b>",
    opponent: "x",
    theme: "x",
    controls: "x",
    "stall-limit": "5",
    "stall-result": "x",
    position: "7/7",
    record: "c4 <b>",
  };
  for (const [name, value] of Object.entries(bad)) {
    await set(page, { [name]: value });
    assert.ok((await problems(page)).includes(value.split(" ").pop()), name);
    assert.equal(await page.locator(".problems b").count(), 0);
    await set(page, { [name]: null });
    assert.equal(await problems(page), "");
  }
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
});

test("the manual's diagram is still, and its replay steps through a game", async () => {
  const [, diagram, replay] = snippets("docs/embedding.md", "html");
  const still = await embed(diagram);
  await tap(still, "g4", "f4");
  assert.equal(await positionOf(still), CHAIN);
  assert.equal(await still.locator(".controls button:visible").count(), 0);

  const page = await embed(replay);
  assert.equal(await page.locator("[data-dog=attacker]").count(), 0);
  await press(page, "forward");
  await press(page, "forward");
  await says(page, "Two houses beside the centre");
  await press(page, "last");
  await page.getByText("8 / 8").waitFor();
  await press(page, "back");
  assert.equal(await board(page).evaluate((element) => element.shownStep), 7);
  await press(page, "first");
  assert.equal(await page.locator("[data-dog=attacker]").count(), 0);
});

test("the manual's iframe plays", async () => {
  const iframe = snippets("docs/embedding.md", "html")[3].replace("https://example.org/kharbga/", site.url);
  const frame = (await visit(blog.publish(iframe))).frames()[1];
  await tap(frame, "c4", "e4");
  await untilSteps(frame, 4);
  assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight), true);
});

test("an overlay marks houses and replaces the status; a cancelled tap does nothing", async () => {
  const page = await embed("<kharbga-game></kharbga-game>");
  await board(page).evaluate((element) => {
    element.addEventListener("kharbga-tap", (event) => {
      event.preventDefault();
      element.overlay = { houses: [event.detail.house], message: "<i>here</i>" };
    });
  });
  await tap(page, "b2");
  await says(page, "<i>here</i>");
  assert.deepEqual([await marked(page, "noted"), await stepsOf(page)], [["b2"], []]);
});

test("a game set before the element is defined is not lost", async () => {
  const early = '<script>document.querySelector("kharbga-game").game = { record: () => "c4" }</script>';
  const page = await visit(blog.publish(`<kharbga-game></kharbga-game>${early}${SCRIPT}`));
  assert.equal(await house(page, "c4").getAttribute("data-dog"), "attacker");
});

test("nothing is stored or requested without being asked for", async () => {
  const page = await embed('<kharbga-game speed="instant"></kharbga-game>');
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  const traces = await page.evaluate(() => [
    localStorage.length,
    sessionStorage.length,
    document.cookie,
    performance
      .getEntriesByType("resource")
      .map((entry) => entry.name)
      .filter((name) => !/favicon|^blob/.test(name)),
  ]);
  assert.deepEqual(traces, [0, 0, "", [`${site.url}kharbga.js`]]);
});

test("with a storage key the game comes back, and unreadable data is kept aside", async () => {
  const page = await embed(`<kharbga-game opponent="human" storage-key="post" position="${CHAIN}"></kharbga-game>`);
  await tap(page, "g4", "f4");
  await page.reload();
  assert.deepEqual(await stepsOf(page), ["g4xf4"]);
  await press(page, "undo");
  await page.reload();
  assert.deepEqual(await stepsOf(page), []);

  await page.evaluate(() => localStorage.setItem("post", '{"vers'));
  await page.reload();
  assert.match(await problems(page), /kept aside/);
  await tap(page, "g4", "g5");
  const stored = await page.evaluate(() => Object.values(localStorage));
  assert.deepEqual([stored.length, stored.includes('{"vers')], [2, true]);
});

test("worker-src gives a worker where blob workers are forbidden", async () => {
  const headers = { "content-security-policy": "worker-src 'self'" };
  const page = await embed('<kharbga-game worker-src="/kharbga-worker.js"></kharbga-game>', { headers });
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  assert.deepEqual(
    page.workers().map((worker) => new URL(worker.url()).pathname),
    ["/kharbga-worker.js"],
  );
});

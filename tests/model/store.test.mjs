// One tab's storage: nothing is lost, whatever is there and however full it is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAIN, FORTRESS, LAST_DOG } from "../support/games.mjs";
import { Browser, FRIENDS, model, siteOn, stepsOf, tap, tapStep, until } from "../support/model.mjs";

const { Game, StoredValue, SITE_KEYS } = model;
const saved = (record, more) => JSON.stringify({ version: 1, record, ...FRIENDS, updated: 1, ...more });

test("the game comes back after a reload, in mid-chain and mid-payment too", () => {
  let tab = new Browser().open();
  tap(tab.games.begin(FRIENDS, CHAIN).table, "g4", "f4");
  tab = tab.reload();
  assert.equal(tab.games.current().match.now.state.chain, "f4");
  tapStep(tab.games.begin(FRIENDS, FORTRESS).table, "*f7");
  assert.equal(tab.reload().games.current().match.now.state.phase, "pay");
});

test("a game with no step is not saved, yet its tab keeps it across a reload", () => {
  const browser = new Browser();
  let tab = browser.open();
  tap(tab.games.begin(FRIENDS, LAST_DOG).table, "g4", "f4");
  tab.games.rematch(() => undefined);
  tab = tab.reload();
  const { details, table } = tab.games.current();
  assert.deepEqual([browser.lines(), details.side, details.score], [["1. g4xf4"], "defender", [1, 0]]);
  tap(table, "d4", "d5");
  table.undo();
  assert.deepEqual(browser.lines(), ["1. g4xf4"]);
});

test("nor is a game in which only the computer has played", async () => {
  const browser = new Browser();
  let tab = browser.open();
  const begun = tab.games.begin({ opponent: "computer", side: "defender", level: 1 });
  await until(() => begun.table.playable);
  const steps = stepsOf(begun);
  tab = tab.reload();
  const { table, match } = tab.games.current();
  assert.deepEqual([steps.length, stepsOf({ match }), browser.lines()], [2, steps, []]);
  tapStep(table, match.now.legal[0].notation);
  assert.equal(browser.lines().length, 1);
  table.undo();
  assert.deepEqual([stepsOf(tab.reload().games.current()), browser.lines()], [steps, []]);
});

test("playing on from an earlier turn keeps the line that was left", () => {
  const browser = new Browser();
  const { table } = browser.open().games.playFrom(Game.fromRecord("c4,e4 d3,d5 b5,f3"), "human");
  table.show(2);
  table.branch();
  tap(table, "a1");
  assert.deepEqual(browser.lines(), ["1. c4,e4 a1", "1. c4,e4 d3,d5 2. b5,f3"]);
});

test("with the storage full the game is held, through a setting, Continue and a reload, until there is room", () => {
  const browser = new Browser({ "kharbga:game:old": saved(`a1 {${"x".repeat(500)}}`) });
  let tab = browser.open();
  tab.settings.update({ sound: false });
  const { table, key } = tab.games.begin(FRIENDS);
  tap(table, "c4");
  browser.storage.fill();
  tap(table, "e4", "a1");
  tab.settings.update({ sound: true });
  assert.ok(tab.storage.unsavedKeys.includes(key));

  tab.games.resume("kharbga:game:old");
  assert.deepEqual(stepsOf(tab.games.resume(key)), ["c4", "e4", "a1"]);
  tab = tab.reload();
  assert.deepEqual([stepsOf(tab.games.current()), tab.storage.unsavedKeys.includes(key)], [["c4", "e4", "a1"], true]);
  assert.match(tab.exportBackup(), /c4,e4 a1/);

  tab.games.delete("kharbga:game:old");
  assert.deepEqual([tab.storage.unsavedKeys, browser.lines()], [[], ["1. c4,e4 a1"]]);
});

test("a held game does not write over what another tab saved meanwhile", () => {
  const browser = new Browser();
  const { table, key } = browser.open().games.begin(FRIENDS);
  tap(table, "c4");
  browser.storage.fill();
  tap(table, "e4");
  browser.storage[key] = saved(Game.fromRecord("c4,g7").record());
  browser.storage.fill(10_000);
  browser.notify();
  assert.deepEqual(browser.lines("kharbga:"), ["1. c4,e4", "1. c4,g7"]);
});

test("with the storage blocked, play goes on", () => {
  const refuse = () => assert.fail("blocked");
  const tab = siteOn(new model.SafeStorage({ local: refuse, session: refuse, ...SITE_KEYS }));
  const { table, key } = tab.games.begin(FRIENDS);
  tap(table, "c4");
  assert.deepEqual([tab.storage.unsavedKeys, tab.library.list().length], [[key], 1]);
});

test("an unknown, missing or bad field costs nothing else", () => {
  const browser = new Browser({
    "kharbga:settings": '{"version":1,"theme":"dark","speed":"warp","confetti":true}',
    "kharbga:game:a": '{"version":1,"record":"c4","opponent":"human","level":"high","venue":"Gafsa"}',
  });
  const tab = browser.open();
  const { theme, speed, sound } = tab.settings.get();
  assert.deepEqual([theme, speed, sound], ["dark", "normal", true]);
  tab.settings.update({ sound: false });
  tap(tab.games.current().table, "e4");
  const [settings, game] = Object.values(browser.storage).map((text) => JSON.parse(text));
  assert.deepEqual(settings, { version: 1, theme: "dark", speed: "warp", confetti: true, sound: false });
  assert.deepEqual(
    [game.venue, game.level, browser.lines(), [...tab.storage.problems]],
    ["Gafsa", 3, ["1. c4,e4"], []],
  );
});

test("an older value is migrated, step by step", () => {
  const browser = new Browser({ first: '{"version":1,"km":2}', second: '{"version":2,"m":5}' });
  const migrations = [({ km }) => ({ m: 1000 * km }), ({ m }) => ({ cm: 100 * m })];
  const value = (key) => new StoredValue(browser.wrap(SITE_KEYS), key, { migrations, read: ({ cm }) => ({ cm }) });
  assert.deepEqual([value("first").get(), value("second").get()], [{ cm: 200_000 }, { cm: 500 }]);
  value("second").update({});
  assert.deepEqual(JSON.parse(browser.storage.second), { version: 3, cm: 500 });
});

test("what a later release wrote is left exactly as it is", () => {
  const later = {
    "kharbga:settings": '{"version":2,"theme":"dark"}',
    "kharbga:game:a": saved("c4", { version: 2 }),
    "kharbga:game:b": saved('[Format "Kharbga 9"] c4'),
    post: saved("c4", { version: 2, source: "" }),
  };
  const browser = new Browser(later);
  const tab = browser.open();
  tab.settings.update({ sound: false });
  const { table, key } = tab.games.current();
  tap(table, "a1");
  later[key] = browser.storage[key] = saved("a1,a2", { version: 2 });
  browser.notify();
  tap(table, "g7");
  const element = browser.embed("post");
  tap(element, "b2");
  for (const [key, text] of Object.entries(later)) assert.equal(browser.storage[key], text);
  assert.deepEqual([tab.settings.get().theme, tab.settings.get().sound], ["dark", false]);
  assert.match(browser.storage[tab.games.current().key], /a1,g7/);
  assert.deepEqual([...tab.storage.problems, ...element.storage.problems], ["newer", "newer"]);
  tab.games.current().leave();
});

test("a game that an older release set aside is brought back", () => {
  const browser = new Browser({ "kharbga:aside:game:a:1798174779279": saved("1. c4", { level: 1.5 }) });
  const [{ key, level }] = browser.open().library.list();
  assert.deepEqual([Object.keys(browser.storage), level], [[key], 1.5]);
});

test("data that cannot be read is set aside and reported, and stays put while there is no room", () => {
  const unreadable = {
    "kharbga:game:torn": '{"version":1,"rec',
    "kharbga:game:illegal": saved("d4"),
    "kharbga:settings": "[]",
  };
  for (const room of [0, 10_000]) {
    const browser = new Browser(unreadable);
    browser.storage.fill(room);
    const tab = browser.open();
    tab.settings.update({ sound: false });
    tap(tab.games.current().table, "c4");
    const stored = Object.values(browser.storage);
    assert.ok(Object.values(unreadable).every((text) => stored.includes(text)));
    assert.deepEqual([[...tab.storage.problems], tab.storage.keys("kharbga:aside:").length], [["setAside"], 3]);
  }
});

test("a deletion can be undone, and the game keeps its place", () => {
  const items = Object.fromEntries([1, 2, 3].map((updated) => [`kharbga:game:${updated}`, saved("c4", { updated })]));
  const browser = new Browser(items);
  const { games, library } = browser.open();
  games.delete("kharbga:game:2");
  assert.deepEqual(
    library.listWithDeleted().map(({ deleted }) => Boolean(deleted)),
    [false, true, false],
  );
  library.undelete("kharbga:game:2");
  assert.deepEqual({ ...browser.storage }, items);
});

test("listing 500 games replays none", (t) => {
  const items = Array.from({ length: 500 }, (_, updated) => [`kharbga:game:${updated}`, saved("c4", { updated })]);
  const { mock } = t.mock.method(Game, "fromRecord");
  const list = new Browser(Object.fromEntries(items)).open().library.list();
  assert.deepEqual([list.length, list[0].updated, mock.callCount()], [500, 499, 0]);
});

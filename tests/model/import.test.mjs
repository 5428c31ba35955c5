// Backups and files of games: an import only adds, and its order does not matter.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Phone } from "../support/far.mjs";
import { bodyOf } from "../support/games.mjs";
import { Browser, FRIENDS, model, tap } from "../support/model.mjs";

const { Game, markDone, readContents } = model;
const canonical = (text) => Game.fromRecord(text).record();
const saved = (record, more) => JSON.stringify({ version: 1, record, ...FRIENDS, updated: 1, ...more });
const backupOf = (values, more) => JSON.stringify({ format: "Kharbga backup", version: 1, values, ...more });
const gameBackup = (record, id = "a") => backupOf({ [`kharbga:game:${id}`]: saved(canonical(record)) });
const libraryOf = ({ library }) =>
  library
    .list()
    .map(({ key, record }) => `${model.idOf(key)} ${record}`)
    .sort();

function after(files) {
  const tab = new Browser().open();
  for (const file of files) tab.importBackup(file);
  return tab;
}

test("a backup carries everything to another browser, adds to what is there, and adds nothing twice", () => {
  const old = new Browser({ "kharbga:future": '{"version":1}', "someone-else": "x" }).open();
  const { table, key } = old.games.begin(FRIENDS);
  tap(table, "c4");
  old.settings.update({ theme: "dark" });
  markDone(old.progress, "lessons", "placing");
  const file = old.exportBackup();

  const browser = new Browser({ [key]: saved(Game.fromRecord("a1").record()) });
  const tab = browser.open();
  markDone(tab.progress, "lessons", "chains");
  assert.deepEqual([tab.importBackup(file).added, tab.importBackup(file).added], [1, 0]);
  assert.deepEqual(browser.lines(), ["1. a1", "1. c4"]);
  assert.deepEqual([tab.settings.get().theme, tab.progress.get().lessons], ["dark", ["chains", "placing"]]);
  assert.deepEqual([browser.storage["kharbga:future"], browser.storage["someone-else"]], ['{"version":1}', undefined]);
});

test("of two states of one game a backup leaves the further, in either order, and both of two lines", () => {
  const old = new Browser().open();
  const { table } = old.games.begin(FRIENDS);
  const acts = [
    () => tap(table, "c4"),
    () => tap(table, "e4"),
    () => table.resign(),
    () => table.undo() && tap(table, "a1"),
  ];
  const [early, later, ended, other] = acts.map((act) => {
    act();
    return { file: old.exportBackup(), record: table.match.game.record() };
  });
  const cases = [
    [early, later, [later]],
    [later, ended, [ended]],
    [ended, other, [ended, other]],
  ];
  for (const [first, second, left] of cases)
    for (const order of [
      [first, second],
      [second, first],
    ]) {
      const tab = new Browser().open();
      for (const { file } of order) tab.importBackup(file);
      const records = (list) => list.map(({ record }) => record).sort();
      assert.deepEqual(records(tab.library.list()), records(left));
    }
});

test("a far game keeps the line that followed a take-back, whichever backup comes first and though it is open", () => {
  const [a, b] = [new Phone().invite(), new Phone()];
  b.open(a.play("c4 e4"));
  a.open(b.play("d3 d5"));
  b.open(a.play("a1 a2"));
  const before = a.tab.exportBackup();
  a.far.request("takeback");
  b.open(a.far.write());
  b.far.answer(true);
  a.open(b.far.write());
  a.play("g1 g2");
  const after = a.tab.exportBackup();
  for (const files of [
    [before, after],
    [after, before],
  ]) {
    const phone = new Phone();
    for (const file of files) {
      phone.tab.importBackup(file);
      phone.browser.notify();
      assert.ok(phone.far);
    }
    assert.deepEqual([phone.steps, phone.far.state.epoch], ["c4 e4 d3 d5 g1 g2", 1]);
    assert.deepEqual([phone.browser.lines(), phone.tab.library.unreadable()], [["1. c4,e4 d3,d5 2. g1,g2"], []]);
  }
});

test("what was chosen here stays, even when the backup spells out every default", () => {
  const tab = new Browser().open();
  tab.settings.update({ language: "ar", theme: "dark", stallLimit: 100 });
  tab.chooseRuleSet({ variant: "seega", size: 5 });
  tab.players.update({ level: 6, adaptive: false });
  tab.farSettings.update({ name: "Host" });
  const theirs = {
    settings: { language: null, theme: "auto", stallLimit: 60, speed: "fast" },
    rules: { ruleSet: "kharbga 7x7" },
    players: { level: 3, adaptive: true },
    far: { name: "" },
  };
  const values = Object.entries(theirs).map(([name, fields]) => [
    `kharbga:${name}`,
    JSON.stringify({ ...fields, version: 1 }),
  ]);
  tab.importBackup(backupOf(Object.fromEntries(values)));
  const { language, theme, stallLimit, speed } = tab.settings.get();
  assert.deepEqual([language, theme, stallLimit, speed], ["ar", "dark", 100, "fast"]);
  assert.deepEqual([tab.ruleSet().variant, tab.players.get().level, tab.farSettings.get().name], ["seega", 6, "Host"]);
});

test("two versions of one id become the further line with the names and notes of both, or else both stay", () => {
  const merged = [
    [
      '[Attacker "Host"] c4,e4',
      '[Defender "Guest"] c4,e4 d3,d5 1-0',
      '[Defender "Guest"][Attacker "Host"] c4,e4 d3,d5 1-0',
    ],
    [
      "{Start} c4,e4! {Good [%csl Gd3]}",
      "c4,e4 {Good idea [%cal Rc4c5]} d3",
      "{Start} c4,e4! {Good idea [%csl Gd3] [%cal Rc4c5]} d3",
    ],
    ["c4,e4 (a1,a2 {Far})", "c4,e4 (a1,a2 b1,b2) (g7,g6) d3", "c4,e4 (a1,a2 {Far} b1,b2) (g7,g6) d3"],
  ];
  for (const [first, second, whole] of merged) {
    const tab = after([gameBackup(first)]);
    assert.deepEqual(tab.importBackup(gameBackup(second)), { added: 0, updated: 1, leftOut: 0 });
    assert.deepEqual(libraryOf(tab), [`kharbga:game:a ${canonical(whole)}`]);
  }
  const apart = [
    ['[Attacker "Host"] c4', '[Attacker "Guest"] c4,e4'],
    ["c4 {Good}", "c4 {Bad}"],
    ["c4,e4!", "c4,e4?"],
    ["c4,e4 1-0", "c4,e4 0-1"],
    ["c4,e4 1-0", "c4,e4 d3"],
    ["c4,e4", "c4,a1"],
  ];
  for (const [first, second] of apart) {
    const tab = after([first, second, first, second].map((record) => gameBackup(record)));
    assert.deepEqual(libraryOf(tab), [first, second].map((record) => `kharbga:game:a ${canonical(record)}`).sort());
    assert.equal(tab.library.entry("kharbga:game:a").record, canonical(first));
  }
});

test("the same backups give the same library, in any order, any number of times, and by way of any browser", () => {
  let seed = 1;
  const random = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const pick = (...choices) => choices[random(choices.length)];
  const version = () =>
    pick("", "", '[Attacker "Host"]', '[Attacker "Guest"]') +
    pick("", '[Defender "Visitor"]') +
    ` c4,e4${pick("", "", "!", "?")} ${pick("", "", "{Good}", "{Good idea}", "{Bad}")} ${pick("", "", "(a1,a2)", "(a1,a2 b1)", "(g7,g6)")} ` +
    pick("", "d3,d5", "d3,d5 b5,f3", "d3,d5 c5,c6", "b4,f4") +
    pick("", "", "", " 1-0");
  const shuffled = (items) =>
    items
      .map((item) => [random(1000), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const sizes = new Set();
  for (let round = 0; round < 60; round++) {
    const versions = Array.from({ length: 4 }, () => [version(), pick("a", "a", "a", "b")]);
    const files = versions.map(([record, id]) => gameBackup(record, id));
    const expected = libraryOf(after(files));
    sizes.add(expected.length);
    for (const [record, id] of versions) {
      const kept = after(files)
        .library.list()
        .filter(({ key }) => model.idOf(key).endsWith(id));
      assert.ok(
        kept.some((entry) => model.holds(entry.record, canonical(record))),
        `${record} was lost`,
      );
    }
    assert.deepEqual(libraryOf(after(shuffled([...files, ...files]))), expected, JSON.stringify(versions));
    const [one, other] = [after(files.slice(0, 2)), after(files.slice(2).reverse())];
    for (const [from, to] of [
      [one, other],
      [other, one],
      [one, other],
    ])
      to.importBackup(from.exportBackup());
    assert.deepEqual([libraryOf(one), libraryOf(other)], [expected, expected], JSON.stringify(versions));
  }
  assert.ok(sizes.has(2) && sizes.has(4), "the rounds should both merge and keep apart");
});

test("a backup of a full storage says what fitted, takes the latest first, and leaves room for the game in play", (t) => {
  const record = canonical(`c4,e4 {${"x".repeat(300)}}`);
  const many = (name, count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, updated) => [
        `kharbga:game:${name}${1000 + updated}`,
        saved(record, { updated }),
      ]),
    );
  const browser = new Browser(many("own", 3000));
  const tab = browser.open();
  const { table, key } = tab.games.begin(FRIENDS);
  const each = Object.entries(many("new", 700)).pop().join("").length;
  browser.storage.fill(50_015 + 493 * each);
  const listings = t.mock.method(tab.storage, "keys");
  const file = backupOf(many("new", 700));
  assert.deepEqual(tab.importBackup(file), { added: 493, updated: 0, leftOut: 207 });
  assert.ok(listings.mock.callCount() < 5, "the storage is listed once, and not for each game");
  assert.deepEqual(
    [1699, 1207, 1206].map((id) => `kharbga:game:new${id}` in browser.storage),
    [true, true, false],
  );
  tap(table, "a1", "a2", "b1");
  assert.deepEqual([tab.storage.unsavedKeys, bodyOf(JSON.parse(browser.storage[key]).record)], [[], "1. a1,a2 b1"]);

  for (let id = 1000; id < 1300; id++) tab.games.delete(`kharbga:game:own${id}`);
  assert.deepEqual(tab.importBackup(file), { added: 207, updated: 0, leftOut: 0 });
});

test("the game in play is saved ahead of anything else that waits for room", () => {
  const browser = new Browser({ "kharbga:game:old": saved(`a1 {${"x".repeat(500)}}`) });
  const tab = browser.open();
  browser.storage.fill();
  tab.storage.put("kharbga:game:large", saved(`a1 {${"x".repeat(5000)}}`));
  tap(tab.games.begin(FRIENDS).table, "c4");
  tab.games.delete("kharbga:game:old");
  assert.deepEqual([tab.storage.unsavedKeys, browser.lines()], [["kharbga:game:large"], ["1. c4"]]);
});

test("a backup that is cut, foreign or too new is called that, and one cannot write outside the site's keys", () => {
  const browser = new Browser();
  const tab = browser.open();
  const refused = (text, fault) => assert.throws(() => readContents(tab, text), { fault }, text);
  const whole = after([gameBackup("c4,e4")]).exportBackup();
  for (let end = whole.indexOf(":"); end < whole.length; end++) refused(whole.slice(0, end), "damaged");
  refused(backupOf({ "kharbga:settings": 5 }), "damaged");
  for (const text of ["null", "{}", "[1]", '{"format":"Chess"}']) refused(text, "foreign");
  refused(backupOf({}, { version: 2 }), "newer");
  assert.equal(readContents(tab, `\ufeff ${whole.replaceAll("\n", "\r\n")}\n`).backup.size, 1);
  for (const text of [`\`\`\`json\n${whole}\n\`\`\``, `[25/12/2026, 10:04] Host: ${whole}\n\nSent from my phone`])
    assert.deepEqual(readContents(tab, text), readContents(tab, whole));
  tab.importBackup(backupOf({ other: "x" }));
  assert.deepEqual({ ...browser.storage }, {});
});

test("a file of games is imported once, and 10,001 are refused for their number", () => {
  const tab = new Browser().open();
  const take = (text) =>
    model.importRecords(
      tab,
      readContents(tab, text).games.map(({ record }) => record),
    ).added;
  assert.deepEqual([take("c4,e4"), take("c4,e4 *\n\nc4,e4 1-0\n\nc4,e4 1-0"), take("c4,e4 1-0")], [1, 1, 0]);
  for (const game of ["c4 *\n", canonical(`c4,e4 {${"x".repeat(100)}}`)])
    assert.throws(() => readContents(tab, game.repeat(10_001)), { code: "too-many-games" });
});

/** Two phones, four turns into a far game. */
function farPair() {
  const [host, guest] = [new Phone().invite(), new Phone()];
  const invitation = host.play("c4 e4");
  guest.open(invitation);
  host.open(guest.play("d3 d5"));
  guest.open(host.play("a1 a2"));
  host.open(guest.play("g1 g2"));
  return { host, guest, invitation };
}
const FOUR_TURNS = "1. c4,e4 d3,d5 2. a1,a2 g1,g2";

test("a far game is not lost to its own invitation, opened again later", (t) => {
  const { host, guest, invitation } = farPair();
  const backup = guest.tab.exportBackup();
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 86_400_000 });
  const second = new Phone();
  second.open(invitation);
  guest.tab.importBackup(second.tab.exportBackup());
  assert.deepEqual(guest.browser.lines(), [FOUR_TURNS]);

  second.tab.importBackup(backup);
  const { key } = guest.current;
  guest.tab.games.delete(key);
  guest.open(invitation);
  guest.tab.library.undelete(key);
  const next = host.play("b1 b2");
  for (const phone of [second, guest]) {
    assert.deepEqual(phone.browser.lines(), [FOUR_TURNS]);
    assert.deepEqual([phone.open(next), phone.table.playable], ["ahead", true]);
  }
});

test("the opponent's backup does not change my side, and its further steps are kept once", () => {
  const { host, guest } = farPair();
  host.play("b1 b2");
  for (const _ of [1, 2]) guest.tab.importBackup(host.tab.exportBackup());
  assert.deepEqual([guest.far.state.side, guest.browser.lines()], ["defender", [FOUR_TURNS, `${FOUR_TURNS} 3. b1,b2`]]);
});

test("a far game's turn that was played and not yet sent comes with a backup, in either order", () => {
  const { host } = farPair();
  const before = host.tab.exportBackup();
  tap(host.table, "b1", "b2");
  const files = [before, host.tab.exportBackup()];
  for (const order of [files, [...files].reverse()])
    assert.deepEqual(
      after(order)
        .library.list()
        .map(({ record, far }) => [bodyOf(record), Boolean(far)]),
      [[`${FOUR_TURNS} 3. b1,b2`, true]],
    );
});

test("a backup's results do not take the room that the game in play needs", () => {
  const games = Object.fromEntries(Array.from({ length: 700 }, (_, id) => [`kharbga:game:${id}`, { points: 1 }]));
  const results = JSON.stringify({ version: 1, games });
  const file = backupOf({ "kharbga:results": results, "kharbga:game:a": saved("a1") });
  for (const room of [2000, 60_000]) {
    const browser = new Browser();
    const tab = browser.open();
    browser.storage.fill(room);
    assert.deepEqual(tab.importBackup(file), { added: 0, updated: 0, leftOut: 1 });
    tap(tab.games.begin(FRIENDS).table, "c4");
    assert.deepEqual([tab.storage.unsavedKeys, browser.lines()], [[], ["1. c4"]]);
    browser.storage.fill(500_000);
    assert.deepEqual([tab.importBackup(file).added, Object.keys(tab.results.get().games).length], [1, 700]);
  }
});

test("the reserve of an import that was interrupted is in no backup", () => {
  const tab = new Browser({ "kharbga:reserve": "   " }).open();
  assert.deepEqual(JSON.parse(tab.exportBackup()).values, {});
});

test("an imported position is an analysis, since My games lists no game without a step", () => {
  const tab = new Browser().open();
  const records = ['[Position "6s/7/7/7/7/7/S6 a move"]', "0-1"].map(canonical);
  assert.deepEqual([model.importRecords(tab, records).added, model.importRecords(tab, records).added], [2, 0]);
  const isAnalysis = (record) => tab.library.list().find((entry) => entry.record === record).isAnalysis;
  assert.deepEqual(records.map(isAnalysis), [true, false]);
});

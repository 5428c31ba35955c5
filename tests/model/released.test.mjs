// What each release stored must open in every later one. Add to tests/data/released; never change what is there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { projectFile } from "../support/games.mjs";
import { Browser, model } from "../support/model.mjs";

// `linkRecord` writes a game as these releases did, without the closing result that a declared ending now has.
const { Game, decodeGame, encodeGame, linkRecord } = model;
const record = projectFile("tests/data/released/format-1.kharbga");
const { position, links, siteStorage, elementStorage } = JSON.parse(projectFile("tests/data/released/version-1.json"));

test("a record of format 1 is read, and written as it was", () => {
  const game = Game.fromRecord(record);
  assert.deepEqual([game.position(), game.record()], [position, record]);
});

test("links of version 1 are read, and written as they were", () => {
  assert.deepEqual(
    links.map(({ hash }) => hash.slice(3, 5)),
    ["1s", "1z"],
  );
  for (const { hash, record } of links) {
    assert.equal(linkRecord(decodeGame(hash.slice(3))), record);
    assert.equal(`#g=${encodeGame(Game.fromRecord(record))}`, hash);
  }
});

test("the site's stored game, settings and progress of version 1", () => {
  const browser = new Browser(siteStorage);
  const tab = browser.open();
  const { match, details } = tab.games.current();
  const { language, theme } = tab.settings.get();
  assert.deepEqual([match.game.record(), details.opponent, details.side], [record, "human", "defender"]);
  assert.deepEqual([language, theme, tab.progress.get().lessons], ["fr", "dark", ["placing"]]);
  assert.deepEqual({ ...browser.storage }, siteStorage);
});

test("an element's stored game of version 1", () => {
  assert.equal(new Browser(elementStorage).embed("post").match.game.record(), record);
});

test("links of version 2, and a backup with a rule set, results and a draft", () => {
  const second = JSON.parse(projectFile("tests/data/released/version-2.json"));
  for (const { hash, record } of second.links)
    assert.deepEqual([hash[3], linkRecord(decodeGame(hash.slice(3)))], ["2", record]);
  const tab = new Browser().open();
  assert.equal(tab.importBackup(second.backup).added, 2);
  assert.equal(linkRecord(tab.games.current().match.game), second.record);
  assert.deepEqual(
    [
      tab.ruleSet().variant,
      Object.values(tab.results.get().games).map(({ level, points }) => [level, points]),
      tab.draft.get().dogs.attacker,
    ],
    ["seega", [[1, 1]], ["c3"]],
  );
});

test("a record and a link of format 2 with marks, side lines and shapes", () => {
  const annotated = projectFile("tests/data/released/format-2-annotated.kharbga");
  const { hash, siteStorage } = JSON.parse(projectFile("tests/data/released/version-2-annotated.json"));
  const game = decodeGame(hash.slice(3));
  assert.deepEqual([Game.fromRecord(annotated).record(), game.record()], [annotated, annotated]);
  assert.deepEqual([game.turns()[0].mark, game.sideLines(2)[0].note(2).shapes[0].to], ["!", "c4"]);
  const [{ record, isAnalysis }] = new Browser(siteStorage).open().library.list();
  assert.deepEqual([record, isAnalysis], [annotated, true]);
});

test("a message of version 3, and the far game that it is written to", () => {
  const { hash, envelope, record, siteStorage } = JSON.parse(projectFile("tests/data/released/version-3.json"));
  const message = model.decodeMessage(hash.slice(3));
  const { game, ...read } = message;
  assert.deepEqual(JSON.parse(JSON.stringify(read)), envelope);
  const tab = new Browser(siteStorage).open();
  assert.deepEqual([tab.farGames.open(message), tab.games.current().match.game.record()], ["ahead", record]);
  assert.equal(tab.games.current().far.friendsRequest.kind, "draw");
});

const second = JSON.parse(projectFile("tests/data/released/release-2.json"));
const ending = (game) => ({ position: game.position(), outcome: game.outcome() });

function assertWhole(tab, { games, analysis }) {
  const entries = tab.library.list();
  for (const { key, record, position, outcome } of Object.values(games)) {
    const game = tab.library.open(key);
    assert.deepEqual([linkRecord(game), ending(game)], [record, { position, outcome }]);
    assert.equal(Boolean(tab.library.entry(key).far), key.includes("far."));
  }
  const analyses = entries.filter(({ isAnalysis }) => isAnalysis).map(({ record }) => record);
  assert.deepEqual(analyses, analysis ? [analysis.record] : []);
  assert.equal(entries.length, Object.keys(games).length + analyses.length);
  assert.deepEqual([tab.library.unreadable(), [...tab.storage.problems]], [[], []]);
}

test("the second release's storage and backups open whole, and its backup adds nothing to its storage", () => {
  for (const [name, file] of Object.entries({ host: "backup", guest: "backup-guest" })) {
    const { localStorage, shown } = second[name];
    const backup = projectFile(`tests/data/released/release-2-${file}.json`);
    const [updated, fresh] = [new Browser(localStorage).open(), new Browser().open()];
    fresh.importBackup(backup);
    assert.deepEqual(updated.importBackup(backup), { added: 0, updated: 0, leftOut: 0 });
    for (const tab of [updated, fresh]) {
      assertWhole(tab, shown);
      if (name === "guest") continue;
      const { theme, stallLimit } = tab.settings.get();
      assert.deepEqual([theme, stallLimit, tab.farSettings.get().relays], ["dark", 30, [shown.settings.relays]]);
      assert.deepEqual([tab.progress.get().lessons, tab.draft.get().dogs], [["planning"], shown.draft.dogs]);
      const rematch = tab.games.resume(shown.games.computerRematch.key);
      assert.deepEqual([rematch.score, Object.keys(tab.results.get().games).length], [[1, 0], 2]);
      rematch.leave();
    }
  }
});

test("the second release's links and files, and a far game that goes on with a message sent before the update", () => {
  for (const [name, { hash, record }] of Object.entries(second.links)) {
    if (!record) continue;
    const code = model.findCode(hash);
    const message = model.isMessage(code) && model.decodeMessage(code);
    assert.equal(
      linkRecord(message ? model.withNamesAndEnding(message.game, message) : decodeGame(code)),
      record,
      name,
    );
  }
  for (const [name, expected] of Object.entries(second.files))
    assert.deepEqual(ending(Game.fromRecord(projectFile(`tests/data/released/${name}`))), expected, name);
  const tab = new Browser(second.host.localStorage).open();
  const { hash, record } = second.links.takeBack7Undelivered;
  const arrival = tab.farGames.open(model.decodeMessage(hash.slice(3)));
  assert.deepEqual([arrival, tab.games.current().match.game.record()], ["ahead", record]);
});

test("a resigned game that the second release saved is not kept a second time", () => {
  const tab = new Browser(second.host.localStorage).open();
  const record = Game.fromRecord(projectFile("tests/data/released/release-2-resigned.kharbga")).record();
  assert.equal(model.importRecords(tab, [record]).added, 0);
});

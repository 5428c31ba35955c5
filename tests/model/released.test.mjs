// What each release stored must open in every later one. Add to tests/data/released; never change what is there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { projectFile } from "../support/games.mjs";
import { Browser, model } from "../support/model.mjs";

const { Game, decodeGame, encodeGame } = model;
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
    assert.equal(decodeGame(hash.slice(3)).record(), record);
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
    assert.deepEqual([hash[3], decodeGame(hash.slice(3)).record()], ["2", record]);
  const tab = new Browser().open();
  assert.equal(tab.importBackup(second.backup), 2);
  assert.equal(tab.games.current().match.game.record(), second.record);
  assert.deepEqual(
    [tab.ruleSet().variant, model.adaptedLevel(tab.results.get()), tab.draft.get().dogs.attacker],
    ["seega", 1.5, ["c3"]],
  );
});

test("a record and a link of format 2 with marks, side lines and shapes", () => {
  const annotated = projectFile("tests/data/released/format-2-annotated.kharbga");
  const { hash, siteStorage } = JSON.parse(projectFile("tests/data/released/version-2-annotated.json"));
  const game = decodeGame(hash.slice(3));
  assert.deepEqual([Game.fromRecord(annotated).record(), game.record()], [annotated, annotated]);
  assert.deepEqual([game.turns()[0].mark, game.sideLines(2)[0].note(2).shapes[0].to], ["!", "c4"]);
  assert.equal(new Browser(siteStorage).open().analysis.get().record, annotated);
});

test("a message of version 3, and the far game that it is written to", () => {
  const { hash, envelope, record, siteStorage } = JSON.parse(projectFile("tests/data/released/version-3.json"));
  const message = model.decodeMessage(hash.slice(3));
  const { game, ...read } = message;
  assert.deepEqual(JSON.parse(JSON.stringify(read)), envelope);
  const tab = new Browser(siteStorage).open();
  assert.deepEqual([tab.farGames.open(message), tab.games.current().match.game.record()], ["ahead", record]);
  assert.equal(tab.games.current().far.asked.kind, "draw");
});

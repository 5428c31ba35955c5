// The page's model and store in Node, with no DOM, and a browser's storage to run them on.
import { setTimeout as pause } from "node:timers/promises";
import { importSource } from "./import-source.mjs";

const MODULES = `index play/match play/table play/seats play/bot play/exercise play/study app/parts/spot app/writing/snippet store/shelf store/keeper store/format
  store/site/index store/site/keys store/site/slot store/site/progress store/site/results remote/code remote/game-code remote/letter remote/ledger remote/far-game remote/line remote/venue remote/nostr/network
  app/learn/lessons app/learn/judge app/learn/puzzles
  app/ready-made app/learn/rule-book shared/rule-sets element/status element/scene element/strings/index`;

export const model = await importSource(
  MODULES.split(/\s+/)
    .map((name) => `export * from "./www/${name}.ts";`)
    .join("")
    .concat('export { en as siteWords } from "./www/app/strings/en/index.ts";')
    .concat('export * as teachingWords from "./www/app/strings/en/learn.ts";'),
);

export const FRIENDS = { opponent: "human", side: "attacker", level: 3 };
export const stepsOf = ({ match }) => match.game.history().map((step) => step.notation);
export const statusOf = (table) => model.statusOf(table, table.cursor.shown, model.stringsFor("en"));
export const sceneOf = (table) => model.buildScene(table, undefined, {}, {});

/** A running table. `from` is a position or a record. */
export function tableOf(from, players = FRIENDS) {
  const game = from ? model.Game.fromText(from) : new model.Game();
  const table = new model.Table(new model.Match(game, players.attacker ? players : model.seatsFor(players)));
  table.match.driver.run(true);
  return table;
}

export function tap(table, ...houses) {
  for (const house of houses) table.tap(house);
}

/** Plays a step as a person does. */
export function tapStep(table, notation) {
  if (/^\*..$/.test(notation)) table.setInput({ name: "offering" });
  if (notation === "stop") table.release();
  else tap(table, ...notation.match(/[a-g][1-7]/g));
}

/** Waits for something that the seats bring about. */
export async function until(check) {
  for (let tries = 0; !check(); tries++) {
    if (tries > 20_000) throw new Error(`gave up waiting for ${check}`);
    await pause(1);
  }
}

class Storage {
  #quota = Number.POSITIVE_INFINITY;

  get #size() {
    return Object.entries(this).flat().join("").length;
  }

  /** Leaves room for this many more characters. */
  fill(room = 0) {
    this.#quota = this.#size + room;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const growth = text.length - (this.getItem(key)?.length ?? -key.length);
    if (growth > 0 && this.#quota < Number.POSITIVE_INFINITY && this.#size + growth > this.#quota)
      throw new Error("QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Tabs that share one storage. They hear of one another's writes only when `notify` is called. */
export class Browser {
  shelves = new Set();

  constructor(items = {}) {
    this.storage = Object.assign(new Storage(), items);
  }

  shelf(keys, session = new Storage()) {
    const shelf = new model.Shelf({ lasting: () => this.storage, tab: () => session, ...keys });
    this.shelves.add(shelf);
    return shelf;
  }

  /** A tab of the site. */
  open(session = new Storage()) {
    const store = new model.SiteStore(this.shelf(model.SITE_KEYS, session));
    store.library.recover();
    store.shelf.refreshes.on(() => store.library.recover());
    store.reload = () => {
      this.shelves.delete(store.shelf);
      store.desk.current().leave();
      return this.open(session);
    };
    return store;
  }

  /** A tab with an element that has a `storage-key`, between friends. */
  embed(key, source = "") {
    const shelf = this.shelf({ unsavedKey: `${key}:unsaved`, asideKey: () => `${key}:aside` });
    const table = tableOf();
    const owner = {
      notes: () => ({ ...FRIENDS, source }),
      adopt() {},
      recognises: (fields) => fields.source === source,
    };
    const keeper = new model.Keeper(shelf, key, table.match, owner);
    keeper.resume();
    table.match.changes.on(() => keeper.save());
    shelf.refreshes.on(() => keeper.sync());
    return Object.assign(table, { shelf });
  }

  notify() {
    for (const shelf of this.shelves) shelf.refresh();
  }

  /** Runs `act`, and has `tab` catch up after its every single write, as one in another process may. */
  race(tab, act) {
    const { storage } = this;
    let listening = true;
    const heard = (name) => ({
      configurable: true,
      value(...written) {
        Storage.prototype[name].apply(storage, written);
        if (!listening) return;
        listening = false;
        tab.shelf.refresh();
        listening = true;
      },
    });
    Object.defineProperties(storage, { setItem: heard("setItem"), removeItem: heard("removeItem") });
    act();
    delete storage.setItem;
    delete storage.removeItem;
  }

  /** The steps of every game stored under a key that starts so. */
  lines(start = "kharbga:game:") {
    const texts = Object.entries(this.storage).filter(([key]) => key.startsWith(start));
    return texts.map(([, text]) => JSON.parse(text).record.split("\n\n")[1]?.trim()).sort();
  }
}

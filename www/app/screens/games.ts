// The list of saved games, a page at a time, with the backup and any data that could not be read.
import { make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import type { Entry } from "../../store/site/library.js";
import { saveFile } from "../files.js";
import { words } from "../language.js";
import { backupSection } from "../parts/backup.js";
import { deletedCard, gameCard } from "../parts/game-card.js";
import { keepPlace, placeOf } from "../place.js";
import { store } from "../store.js";
import { button, linkButton, page, paragraph, row, type Screen } from "../ui.js";

const PAGE = 15;

function asideRows(): HTMLElement[] {
  const { shelf } = store;
  const save = (key: string) => (): void => saveFile(`${key.replace(/\W/g, "-")}.txt`, shelf.text(key) ?? "");
  return store.library
    .strays()
    .map((key) => row(words().games.aside, button("download-aside", words().download, save(key))));
}

export const games: Screen = ({ signal }) => {
  const t = words().games;
  const list = make("ul", { class: "stack" });
  const none = paragraph(t.none);
  const aside = make("div", { class: "stack" });
  /** By all that a card shows, so that one which has not changed stays where it is. */
  const cards = new Map<string, HTMLElement | undefined>();
  let wanted = placeOf().shown || PAGE;

  const cardFor = (entry: Entry & { deleted?: boolean }): HTMLElement | undefined => {
    const changed = (): void => {
      const place = Array.from(list.children).indexOf(cards.get(name) as HTMLElement);
      cards.delete(name);
      draw();
      list.children[place]?.querySelector("button")?.focus({ preventScroll: true });
    };
    const name = JSON.stringify(entry);
    if (entry.deleted && !cards.has(name)) cards.set(name, deletedCard(entry, changed));
    if (!cards.has(name)) {
      const game = store.library.open(entry.key);
      // Release 1 saved games that had no step.
      cards.set(
        name,
        game && borrow(game, () => (game.stepCount() || entry.far ? gameCard(entry, game, changed) : undefined)),
      );
    }
    return cards.get(name);
  };
  const draw = (): void => {
    const entries = store.library.listWithDeleted();
    const shown: HTMLElement[] = [];
    while (shown.length < wanted && entries.length > 0) {
      const card = cardFor(entries.shift() as Entry);
      if (card) shown.push(card);
    }
    for (const card of Array.from(list.children)) if (!shown.includes(card as HTMLElement)) card.remove();
    for (const [index, card] of shown.entries())
      if (list.children[index] !== card) list.insertBefore(card, list.children[index] ?? null);
    none.hidden = shown.length > 0;
    more.hidden = entries.length === 0;
    aside.replaceChildren(...asideRows());
  };
  const more = button("more", t.more, () => {
    wanted += PAGE;
    draw();
  });
  keepPlace(() => wanted, signal);
  store.shelf.refreshes.on(draw, signal);
  draw();
  return page(t.title, row(linkButton("#/results", words().results.title)), none, list, more, backupSection(), aside);
};

// What can be made of an analysis: a snippet, a link, a file, a picture, or a game.
import { diagram } from "../../diagram.js";
import { playerFields } from "../../element/new-game-form.js";
import { shapesText } from "../../engine/text.js";
import type { Study } from "../../play/study.js";
import { encodeGame } from "../../remote/game-code.js";
import { make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { copyText, saveFile } from "../files.js";
import { boardWords, language, words } from "../language.js";
import { linkTo } from "../link.js";
import { playOn } from "../parts/destinations.js";
import { savePicture } from "../parts/picture.js";
import { spotOf } from "../parts/spot.js";
import { store } from "../store.js";
import { button, copyBox, go, notice, row } from "../ui.js";

export function exportButtons(study: Study): HTMLElement[] {
  const t = words().analysis;
  const { book, table } = study;
  const shapes = (): Study["note"]["shapes"] => (study.ahead ? [] : study.note.shapes);
  const told = notice("status");
  const byHand = copyBox("link", words().share.link);
  const copyLink = async (): Promise<void> => {
    const link = linkTo(encodeGame(book.match.game));
    const copied = await copyText(link);
    told.textContent = copied ? words().copied : "";
    byHand.show(link);
    byHand.element.hidden = copied;
  };
  const saveSvg = (): void => {
    const { position, state } = table.match.now;
    const svg = diagram({ position, rules: state.rules, marks: shapesText(shapes()), lang: language() });
    saveFile("kharbga.svg", new Blob([svg], { type: "image/svg+xml" }));
  };
  const forget = (): void => {
    told.textContent = "";
    byHand.element.hidden = true;
  };
  book.match.changes.on(forget);
  forget();
  return [
    row(
      button("embed", t.copySnippet, () => go(`#/embed/${encodeGame(book.match.game)}/${spotOf(book.cursor)}`)),
      button("copy-address", t.copyLink, copyLink),
      button("save-file", words().share.saveFile, () => saveFile("game.kharbga", book.match.game.record())),
      button("save-picture", words().share.savePicture, () => savePicture(table.match.game, shapes())),
      button("save-svg", t.saveSvg, saveSvg),
      button("edit", t.setUp, () => go(`#/edit/${borrow(table.cursor.copy(), encodeGame)}`)),
    ),
    told,
    byHand.element,
  ];
}

/** Folded away, and filled in afresh each time, with the side to act as the player's. */
export function playOnForm({ table, changes }: Study): HTMLElement {
  const form = make("div", { class: "stack" });
  const summary = make("summary", { class: "button", "data-action": "play-on" }, words().analysis.playOn);
  const element = make("details", {}, summary, form);
  element.ontoggle = () => {
    if (!element.open) return;
    const choice = {
      opponent: "computer" as const,
      side: table.match.now.state.turn,
      level: store.desk.current().notes.level,
    };
    const start = button(
      "start",
      boardWords().start,
      () => playOn(table.cursor.copy(), choice.opponent, choice),
      "primary",
    );
    form.replaceChildren(...playerFields(choice, boardWords()), start);
    start.scrollIntoView({ block: "nearest" });
  };
  const refresh = (): void => {
    element.open = false;
    element.hidden = Boolean(table.match.now.state.outcome);
  };
  changes.on(refresh);
  refresh();
  return element;
}

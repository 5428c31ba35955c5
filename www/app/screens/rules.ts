// The rules of the game in progress, each with a diagram that can be stepped through, and how games are written.
import { ruleSetText } from "../../engine/text.js";
import { make } from "../../shared/dom.js";
import { isOwn } from "../../shared/rule-sets.js";
import { words } from "../language.js";
import { ruleBook } from "../learn/rule-book.js";
import { teachingWords } from "../learn/words.js";
import { makeBoard } from "../parts/boards.js";
import { ruleSetName } from "../parts/rule-fields.js";
import { store } from "../store.js";
import { aside, linkButton, page, paragraph, row, type Screen } from "../ui.js";

const WRITTEN = {
  house: "d4",
  pair: "c4,e4",
  step: "d3-d4",
  capture: "d3xd4",
  chain: "d3xd4xc4",
  stop: "d3xd4,stop",
  sacrifice: "*f7",
  payment: "*a3,d1",
  number: "12.",
  marks: "! ? !! ?? !? ?!",
  notes: "{…} (…)",
  result: "1-0 0-1 1/2-1/2",
};

function notation(mayStop: boolean): HTMLElement {
  const { title, meanings } = teachingWords().rules.notation;
  const used = Object.entries(WRITTEN).filter(([name]) => mayStop || name !== "stop");
  const rows = used.map(([name, text]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, make("code", { dir: "ltr" }, text)),
      make("td", {}, meanings[name as keyof typeof WRITTEN]),
    ),
  );
  return make("section", { class: "stack notation" }, make("h2", {}, title), make("table", {}, ...rows));
}

export const rules: Screen = () => {
  const t = words();
  const book = teachingWords().rules;
  const played = store.desk.current().match.now.state.rules;
  const sections = ruleBook(played, book).map(({ title, text, example, caption = "" }) => {
    const diagram =
      example &&
      makeBoard({
        readonly: "",
        rules: ruleSetText(played),
        position: example[0],
        record: example[1],
        caption,
        moves: "",
      });
    return make(
      "section",
      { class: "columns" },
      make("div", { class: "stack" }, make("h2", {}, title), paragraph(text)),
      diagram ?? "",
    );
  });
  const houses = played.size ** 2;
  const back = (): HTMLElement => row(linkButton("#/", t.backToGame, "primary"), linkButton("#/learn", t.learn.title));
  const screen = page(
    t.ruleSets.named(ruleSetName(played)),
    paragraph(book.intro(houses, (houses - 1) / 2)),
    back(),
    ...sections,
    notation(played.chains === "optional"),
    aside(played.variant === "kharbga" || isOwn(played) ? book.others : `${book.unchecked} ${book.others}`),
    back(),
  );
  screen.classList.add("broad");
  return screen;
};

// The list of saved games, and of data that could not be read.
import { Game } from "kharbga";
import { make } from "../../shared/dom.js";
import { borrow } from "../../shared/games.js";
import { downloadText } from "../files.js";
import { language, words } from "../language.js";
import { encodeGame } from "../link.js";
import { deleteGame, resume, type SavedGame, savedGames } from "../store/games.js";
import { asideKeys, rawText } from "../store/shelf.js";
import { button, go, linkButton, page, paragraph, row, type Screen } from "../ui.js";

function card(saved: SavedGame, game: Game): HTMLElement {
  const t = words();
  const { outcome } = game.state();
  const { Attacker, Defender } = game.tags();
  const named = [Attacker ?? t.sides.attacker, Defender ?? t.sides.defender].map((name) => make("bdi", {}, name));
  const opponent = saved.opponent === "human" ? t.friend : t.versus(t.sides[saved.side], saved.level);
  const title = Attacker || Defender ? [named[0] as Node, " – ", named[1] as Node] : [opponent];
  const result = !outcome ? t.games.unfinished : outcome.winner ? t.games.wonBy[outcome.winner] : t.games.drawn;
  const when = new Date(saved.updated).toLocaleString(`${language()}-u-nu-latn`, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const code = encodeGame(game);

  const carryOn = (): void => {
    resume(saved);
    go("#/");
  };
  const remove = (): void => {
    deleteGame(saved.id);
    go("#/games");
  };
  const askToDelete = (): void => {
    const keep = button("keep", t.cancel, () => question.replaceWith(actions));
    const question = row(t.games.askDelete, button("confirm-delete", t.games.delete, remove, "primary"), keep);
    actions.replaceWith(question);
    keep.focus();
  };
  const actions = row(
    outcome ? linkButton(`#g=${code}`, t.games.replay) : button("resume", t.games.resume, carryOn, "primary"),
    linkButton(`#/review/${code}`, t.review.title),
    button("delete", t.games.delete, askToDelete),
  );
  return make(
    "li",
    { class: "card stack" },
    make("strong", {}, ...title),
    paragraph(`${result} · ${t.turnCount(game.turns().length)} · `, make("bdi", {}, when)),
    actions,
  );
}

export const games: Screen = () => {
  const t = words().games;
  const cards = savedGames().flatMap((saved) =>
    borrow(Game.fromRecord(saved.record), (game) =>
      game.history().length || game.state().outcome ? [card(saved, game)] : [],
    ),
  );
  const aside = asideKeys().map((key) =>
    row(
      t.aside,
      button("download-aside", words().download, () =>
        downloadText(`${key.replace(/\W/g, "-")}.txt`, rawText(key) ?? ""),
      ),
    ),
  );
  return page(t.title, cards.length ? make("ul", { class: "stack" }, ...cards) : paragraph(t.none), ...aside);
};

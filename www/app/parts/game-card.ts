// One saved game in the list.
import type { Game } from "kharbga";
import { encodeGame } from "../../remote/game-code.js";
import type { Ledger } from "../../remote/ledger.js";
import { make } from "../../shared/dom.js";
import { NAME_TAGS, SIDES } from "../../shared/games.js";
import { isDefault } from "../../shared/rule-sets.js";
import type { Entry } from "../../store/site/library.js";
import { boardWords, language, words } from "../language.js";
import { reviewAddress, seatIn } from "../review/seat.js";
import { store } from "../store.js";
import { aside, button, go, linkButton, paragraph, row } from "../ui.js";
import { friendName } from "./far-fields.js";
import { ruleSetName } from "./rule-fields.js";

const hasUnsent = ({ watching, sealed, owed }: Ledger, game: Game): boolean =>
  !watching && (owed || game.stepCount() > sealed);

/** Whose turn it is in an unfinished game. */
function standing({ far }: Entry, game: Game): string {
  const t = words();
  if (!far || far.watching) return t.games.unfinished;
  if (game.state().turn === far.side) return boardWords().yourTurn;
  return hasUnsent(far, game) ? t.far.unsent : t.far.waitingFor(friendName(far));
}

function title({ opponent, side, level, far }: Entry, game: Game): (Node | string)[] {
  const { sides, friend } = boardWords();
  const tags = game.tags();
  if (far && !far.watching) return [words().far.versus(sides[far.side], friendName(far))];
  if (!SIDES.some((side) => tags[NAME_TAGS[side]]))
    return [opponent === "human" ? friend : words().versus(sides[side], level)];
  const [first, second] = SIDES.map((side) => make("bdi", {}, tags[NAME_TAGS[side]] ?? sides[side]));
  return [first as Node, " – ", second as Node];
}

/** `changed` is called once the game has been deleted. */
export function gameCard(entry: Entry, game: Game, changed: () => void): HTMLElement {
  const t = words();
  const { outcome, rules } = game.state();
  const result = !outcome ? standing(entry, game) : outcome.winner ? t.games.wonBy[outcome.winner] : t.games.drawn;
  const unsent = outcome && entry.far && hasUnsent(entry.far, game) ? ` · ${t.far.unsent}` : "";
  const when = new Date(entry.updated).toLocaleString(`${language()}-u-nu-latn`, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const code = encodeGame(game);

  const carryOn = (): void => go(store.desk.resume(entry.key) ? "#/" : "#/games");
  const remove = (): void => {
    store.desk.delete(entry.key);
    changed();
  };
  const askToDelete = (): void => {
    const keep = button("keep", t.cancel, () => question.replaceWith(actions));
    const question = row(t.games.askDelete, button("confirm-delete", t.games.delete, remove, "primary"), keep);
    actions.replaceWith(question);
    keep.focus();
  };
  const actions = row(
    // A far game that is over may still have its result to send, or a rematch to begin.
    outcome && !entry.far
      ? linkButton(`#g=${code}`, t.games.replay)
      : button("resume", outcome ? t.open.action : t.games.resume, carryOn, "primary"),
    linkButton(reviewAddress(code, seatIn(entry)), t.review.title),
    button("delete", t.games.delete, askToDelete),
  );
  return make(
    "li",
    { class: "card stack" },
    make("strong", {}, ...title(entry, game)),
    isDefault(rules) ? "" : aside(ruleSetName(rules)),
    paragraph(`${result}${unsent} · ${t.turnCount(game.turns().length)} · `, make("bdi", {}, when)),
    actions,
  );
}

/** Stands where a deleted game stood. `changed` is called once it is back. */
export function deletedCard({ key }: Entry, changed: () => void): HTMLElement {
  const t = words().games;
  const undo = (): void => {
    store.library.undelete(key);
    changed();
  };
  return make("li", { class: "deleted row" }, make("span", {}, t.deleted), button("undelete", t.undelete, undo));
}

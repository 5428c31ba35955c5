// Setting up a position by hand, as one would copy it from the sand.
import { type FullRules, Game, type Side } from "kharbga";
import { Geometry } from "../../board/geometry.js";
import { ruleSetText } from "../../engine/text.js";
import { decodeGame, encodeGame } from "../../remote/game-code.js";
import { make } from "../../shared/dom.js";
import { borrow, bySide, SIDES } from "../../shared/games.js";
import { fullRules } from "../../shared/rule-sets.js";
import { DRAFT, type Draft } from "../../store/site/draft.js";
import { boardWords, explain, words } from "../language.js";
import { boardPage, makeBoard } from "../parts/boards.js";
import { stageFields } from "../parts/fields.js";
import { foldedRuleFields } from "../parts/rule-fields.js";
import { store } from "../store.js";
import { button, go, linkButton, remember, row, type Screen } from "../ui.js";
import { lastAnalysis } from "../writing/keeping.js";

/** What this entry of the browser's history held when it was left; or the game given; or the last position set up. */
function firstDraft(code: string): Draft {
  if (history.state?.draft) return DRAFT.read(history.state.draft);
  return code ? DRAFT.read(borrow(decodeGame(code), (game) => game.state())) : store.draft.get();
}

function rulesOf({ rules }: Draft): FullRules {
  try {
    return fullRules(rules ?? store.rulesFor());
  } catch {
    // A later release's.
    return fullRules(store.rulesFor());
  }
}

export const editor: Screen = ({ argument }) => {
  const t = words().analysis;
  const draft = firstDraft(argument);
  let tool: Side = "attacker";
  let code = "";

  const board = makeBoard({ readonly: "" });
  const analyse = button("analyse", t.analyse, () => go(`#/analysis/${code}`), "primary");
  const choose = (side: Side) => (): void => {
    tool = side;
    draw();
  };
  const tools = SIDES.map((side) => button(`tool-${side}`, "", choose(side), side));
  const draw = (): void => {
    const rules = rulesOf(draft);
    // Dogs beyond a smaller board stay in the draft, for when the board is made larger again.
    const { houses } = new Geometry(rules.size);
    const dogs = bySide((side) => draft.dogs[side].filter((house) => houses.includes(house)));
    let message = t.editHelp;
    try {
      code = borrow(Game.fromSetup({ ...draft, dogs, rules }), (game) => {
        const { turn, phase } = game.state();
        if (turn !== draft.turn || phase !== draft.phase) message = t.fullBoard;
        return encodeGame(game);
      });
    } catch (error) {
      code = "";
      if (dogs.attacker.length + dogs.defender.length > 0) message = explain(error);
    }
    board.setAttribute("rules", ruleSetText(rules));
    board.overlay = { dogs, message };
    analyse.disabled = !code;
    for (const [index, side] of SIDES.entries()) {
      tools[index]?.setAttribute("aria-pressed", String(side === tool));
      tools[index]?.replaceChildren(`${boardWords().sides[side]} `, make("bdi", {}, `(${dogs[side].length})`));
    }
  };
  const changed = (): void => {
    draft.rules = rulesOf(draft);
    store.draft.update(draft);
    remember({ draft });
    draw();
  };
  board.addEventListener("kharbga-tap", ({ detail: { house } }) => {
    const { dogs } = draft;
    const removing = dogs[tool].includes(house);
    for (const side of SIDES) dogs[side] = dogs[side].filter((other) => other !== house);
    if (!removing) dogs[tool].push(house);
    changed();
  });
  const clear = (): void => {
    draft.dogs = bySide(() => []);
    changed();
  };
  draw();
  const actions = row(analyse, button("clear", t.clear, clear), linkButton("#/open", t.paste));
  const ruleChoice = foldedRuleFields(rulesOf(draft), (ruleSet) => {
    draft.rules = store.rulesFor(ruleSet);
    changed();
  });
  const last = lastAnalysis();
  const others = row(
    last ? linkButton(`#/analysis/${borrow(last, encodeGame)}`, t.resume) : "",
    button("from-start", t.fromStart, () =>
      go(`#/analysis/${borrow(new Game({ rules: rulesOf(draft) }), encodeGame)}`),
    ),
  );
  return boardPage(t.setUp, board, row(...tools), stageFields(draft, changed), actions, others, ruleChoice);
};

// The position in the editor, and the game that it makes.
import { type FullRules, Game, type House, type KharbgaError, type Side } from "kharbga";
import { Geometry } from "../../board/geometry.js";
import { decodeGame, encodeGame } from "../../remote/game-code.js";
import { borrow, bySide, refusalOf } from "../../shared/games.js";
import { fullRules } from "../../shared/rule-sets.js";
import { DRAFT, type Draft } from "../../store/site/draft.js";
import { store } from "../state/site.js";

export type CheckedDraft = {
  rules: FullRules;
  dogs: Draft["dogs"];
  /** The game's code, or else why there is no game. */
  code?: string;
  refusal?: KharbgaError;
  /** A full board is the opening of the battle, whatever the draft says. */
  restaged?: boolean;
};

export function draftOf(code: string): Draft {
  return DRAFT.read(borrow(decodeGame(code), (game) => game.state()));
}

function rulesOf({ rules }: Draft): FullRules {
  try {
    return fullRules(rules ?? store.rulesFor());
  } catch {
    // A later release's.
    return fullRules(store.rulesFor());
  }
}

export function checkDraft(draft: Draft): CheckedDraft {
  const rules = rulesOf(draft);
  // Dogs beyond a smaller board stay in the draft, for when the board is made larger again.
  const { houses } = new Geometry(rules.size);
  const dogs = bySide((side) => draft.dogs[side].filter((house) => houses.includes(house)));
  try {
    return borrow(Game.fromSetup({ ...draft, dogs, rules }), (game) => {
      const { turn, phase } = game.state();
      return { rules, dogs, code: encodeGame(game), restaged: turn !== draft.turn || phase !== draft.phase };
    });
  } catch (error) {
    return { rules, dogs, refusal: refusalOf(error) };
  }
}

/** Puts a dog of `side` on the house, or takes it off if it is there. */
export function toggleDog({ dogs }: Draft, side: Side, house: House): Draft["dogs"] {
  const others = bySide((owner) => dogs[owner].filter((other) => other !== house));
  return dogs[side].includes(house) ? others : { ...others, [side]: [...others[side], house] };
}

export function emptyBoardCode(rules: FullRules): string {
  return borrow(new Game({ rules }), encodeGame);
}

import type { Side } from "kharbga";
import type { VNode } from "preact";
import { characterAt } from "../../play/characters.js";
import { Portrait } from "./portrait.js";
import { characterName } from "./words.js";

/** Puts a character's face and name in a player's card above the board. */
export function CharacterSeat({ side, level }: { side: Side; level: number }): VNode {
  return (
    <>
      <Portrait slot={`${side}-picture`} character={characterAt(level)} />
      <span slot={`${side}-name`}>{characterName(level)}</span>
    </>
  );
}

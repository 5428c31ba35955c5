import type { VNode } from "preact";
import { opponentField } from "../../element/new-game-form.js";
import type { Choice } from "../../play/seats.js";
import { SIDES } from "../../shared/games.js";
import { boardWords } from "../language.js";
import { Select } from "./select.js";

type Props = { choice: Choice; onChange(choice: Choice): void };

/** Who plays a new game. */
export function PlayerFields({ choice, onChange }: Props): VNode {
  const t = boardWords();
  const { choose, ...opponents } = opponentField(choice, t);
  return (
    <>
      <Select
        name="opponent"
        label={t.opponent}
        {...opponents}
        onChange={(opponent) => onChange({ ...choice, ...choose(opponent) })}
      />
      <Select
        name="side"
        label={t.yourSide}
        values={SIDES}
        text={(side) => t.sides[side]}
        value={choice.side}
        onChange={(side) => onChange({ ...choice, side })}
      />
    </>
  );
}

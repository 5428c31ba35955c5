import type { VNode } from "preact";
import { type Character, sidesWon } from "../../play/characters.js";
import { SIDES } from "../../shared/games.js";
import { Icon } from "../components/icon.js";
import { words } from "../language.js";
import { results } from "../state/site.js";

/** A dot for each side with which the player has beaten a character, and its star once both are filled. */
export function Marks({ character }: { character: Character }): VNode {
  const t = words().marks;
  const won = sidesWon(results.value, character);
  const star = won.length === SIDES.length;
  return (
    <span class="won" role="img" aria-label={star ? t.star : t[won[0] ?? "none"]}>
      {SIDES.map((side) => (
        <i key={side} class={side} data-won={won.includes(side)} />
      ))}
      {star && <Icon name="star" />}
    </span>
  );
}

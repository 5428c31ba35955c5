import type { VNode } from "preact";
import { characterAt } from "../../play/characters.js";
import { words } from "../language.js";
import { Marks } from "./marks.js";
import { Portrait } from "./portrait.js";

/** Who plays at a level, and how. */
export function CharacterCard({ level }: { level: number }): VNode {
  const character = characterAt(level);
  const { name, line } = words().characters[character];
  return (
    <div class="card character">
      <Portrait character={character} />
      <div>
        <div class="row">
          <strong>{name}</strong>
          <small>{words().level(level)}</small>
          <Marks character={character} />
        </div>
        <p class="aside">{line}</p>
      </div>
    </div>
  );
}

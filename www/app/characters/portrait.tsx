import type { VNode } from "preact";
import type { Character } from "../../play/characters.js";
import { PORTRAIT_SIZE, PORTRAITS } from "./portraits.js";

export function Portrait({ character, slot }: { character: Character; slot?: string }): VNode {
  const { ground, shapes } = PORTRAITS[character];
  return (
    <svg
      class="portrait"
      slot={slot}
      viewBox={`0 0 ${PORTRAIT_SIZE} ${PORTRAIT_SIZE}`}
      style={{ background: ground }}
      aria-hidden="true"
    >
      {shapes.map(([colour, path]) => (
        <g key={path} fill={colour}>
          <path d={path} />
          <path d={path} transform={`matrix(-1 0 0 1 ${PORTRAIT_SIZE} 0)`} />
        </g>
      ))}
    </svg>
  );
}

import type { VNode } from "preact";
import { SmallBoard } from "../components/small-board.js";
import { Tick } from "./tick.js";

type Props = { href: string; position: string; name: string; done: boolean };

/** A link to a puzzle that shows only its board. `name` is for screen readers and the pointer. */
export function BoardTile({ href, position, name, done }: Props): VNode {
  return (
    <a href={href} class={done ? "board-tile done" : "board-tile"} title={name}>
      <SmallBoard position={position} />
      <span class="spoken">{name}</span>
      {done && <Tick />}
    </a>
  );
}

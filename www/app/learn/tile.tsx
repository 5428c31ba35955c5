import type { ComponentChildren, VNode } from "preact";
import { SmallBoard } from "../components/small-board.js";
import { Tick } from "./tick.js";

type Props = { href: string; position: string; title: string; done: boolean; children?: ComponentChildren };

/** A link to a lesson or a theme: a small board, and words beside it. */
export function Tile({ href, position, title, done, children }: Props): VNode {
  return (
    <a href={href} class={done ? "tile done" : "tile"}>
      <SmallBoard position={position} />
      <span class="tile-text">
        <b>{title}</b>
        {children}
      </span>
      {done && <Tick />}
    </a>
  );
}

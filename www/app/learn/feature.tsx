import type { ComponentChildren, VNode } from "preact";
import { SmallBoard } from "../components/small-board.js";

type Props = { href: string; position: string; title: string; kind: string; children: ComponentChildren };

/** A large link at the head of a list, to the thing to do now. */
export function Feature({ href, position, title, kind, children }: Props): VNode {
  return (
    <a href={href} class={`feature ${kind}`}>
      <SmallBoard position={position} />
      <span class="tile-text">
        <b>{title}</b>
        {children}
      </span>
    </a>
  );
}

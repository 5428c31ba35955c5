import type { ComponentChildren, VNode } from "preact";
import { wide } from "../state/device.js";
import { Board, type BoardProps } from "./board.js";
import { Title } from "./title.js";

type Props = {
  title: string;
  kind?: string;
  board: BoardProps;
  /** For the board's own slots. */
  slotted?: ComponentChildren;
  children: ComponentChildren;
};

/** A screen that is mostly a board, with its title left to screen readers. The children stand under or beside it. */
export function BoardPage({ title, kind = "", board, slotted, children }: Props): VNode {
  return (
    <section class={`board-page ${kind}`}>
      <Title text={title} class="spoken" />
      <Board key={board.table} class="main-board" layout={wide.value ? "wide" : "tall"} {...board}>
        {slotted}
        <div class="beside stack">{children}</div>
      </Board>
    </section>
  );
}

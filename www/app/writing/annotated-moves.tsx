import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MoveText } from "../../element/move-text.js";
import type { Table } from "../../play/table.js";
import { words } from "../language.js";
import { track } from "../state/track.js";

/** The element's own text of a game, which draws itself as the board does. */
export function AnnotatedMoves({ table }: { table: Table }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const moves = useMemo(() => new MoveText(table), []);
  const label = words().turns;
  useLayoutEffect(() => {
    box.current?.append(moves.element);
    requestAnimationFrame(() => moves.follow(true));
  }, []);
  useLayoutEffect(() => moves.element.setAttribute("aria-label", label), [label]);
  useLayoutEffect(() => moves.write(table.match.game), [table.match.now]);
  useLayoutEffect(() => moves.follow(), [track(table.transitions)]);
  return <div ref={box} />;
}

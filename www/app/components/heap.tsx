import type { Side } from "kharbga";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintHeap } from "../../board/heap.js";
import type { Pieces } from "../../shared/looks.js";
import { shownTheme } from "../state/device.js";
import { settings } from "../state/site.js";

type Props = { side: Side; count: number; pieces?: Pieces };

/** Dogs of `side`, in the player's set of pieces unless another is given. */
export function Heap({ side, count, pieces = settings.value.pieces }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = shownTheme.value;
  useLayoutEffect(
    () => paintHeap(canvas.current as HTMLCanvasElement, { side, count, pieces, theme }),
    [side, count, pieces, theme],
  );
  return <canvas ref={canvas} class="heap" width={288} height={120} />;
}

import type { Side } from "kharbga";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintHeap } from "../../board/heap.js";
import { shownTheme } from "../state/device.js";
import { settings } from "../state/site.js";

/** Captured dogs of `side`. */
export function Heap({ side, count }: { side: Side; count: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ pieces }, theme] = [settings.value, shownTheme.value];
  useLayoutEffect(
    () => paintHeap(canvas.current as HTMLCanvasElement, { side, count, pieces, theme }),
    [side, count, pieces, theme],
  );
  return <canvas ref={canvas} class="heap" width={288} height={120} />;
}

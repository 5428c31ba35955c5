// The second half of a double tap never lands on something else that has come under the finger.
// taps.css covers what appears by itself; this covers what moves, and browsers that cannot animate that property.

const DOUBLE_TAP_MS = 400;

export function guardTaps(root: EventTarget): void {
  let last: { control: Element; box: DOMRect; time: number } | undefined;
  const check = (event: MouseEvent): void => {
    const control = event.composedPath().find((node) => (node as Element).matches?.("a,button")) as Element | undefined;
    // A key press has no detail, and cannot slip.
    if (!control || !event.detail) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    if (last && last.control !== control && time - last.time < DOUBLE_TAP_MS) {
      const { left, right, top, bottom } = last.box;
      if (x > left && x < right && y > top && y < bottom) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    last = { control, box: control.getBoundingClientRect(), time };
  };
  root.addEventListener("click", check as EventListener, true);
}

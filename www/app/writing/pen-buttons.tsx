import type { VNode } from "preact";
import { SHAPE_COLOURS } from "../../shared/shapes.js";
import { Button } from "../components/button.js";
import { moreWords } from "../more-words.js";
import type { Colour, Pen } from "./pen.js";

export function PenButtons({ pen }: { pen: Pen }): VNode {
  const t = moreWords().analysis;
  const held = pen.colour.value;
  return (
    <div class="pens" role="group" aria-label={t.draw}>
      {(Object.entries(SHAPE_COLOURS) as [Colour, string][]).map(([colour, paint]) => (
        <Button
          key={colour}
          action={`pen-${colour}`}
          kind="pen"
          style={{ "--side": paint }}
          title={t.pens[colour]}
          aria-label={t.pens[colour]}
          aria-pressed={colour === held}
          onClick={() => pen.take(colour === held ? undefined : colour)}
        >
          ↗
        </Button>
      ))}
    </div>
  );
}

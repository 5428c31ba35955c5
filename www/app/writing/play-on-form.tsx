import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice } from "../../play/seats.js";
import type { Table } from "../../play/table.js";
import { playOn } from "../actions.js";
import { Button } from "../components/button.js";
import { PlayerFields } from "../components/player-fields.js";
import { boardWords } from "../language.js";
import { moreWords } from "../more-words.js";
import { games } from "../state/site.js";

/** Folded away. It opens with the side to act as the player's. */
export function PlayOnForm({ table }: { table: Table }): VNode {
  const [choice, setChoice] = useState<Choice | undefined>(undefined);
  const start = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => start.current?.scrollIntoView({ block: "nearest" }), [Boolean(choice)]);
  const toggle = (open: boolean): void =>
    setChoice(
      open
        ? { opponent: "computer", side: table.match.now.state.turn, level: games.current().details.level }
        : undefined,
    );
  return (
    <details onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary class="button" data-action="play-on">
        {moreWords().analysis.playOn}
      </summary>
      {choice && (
        <div class="stack">
          <PlayerFields choice={choice} onChange={setChoice} />
          <Button
            ref={start}
            action="start"
            kind="primary"
            onClick={() => playOn(table.cursor, choice.opponent, choice)}
          >
            {boardWords().start}
          </Button>
        </div>
      )}
    </details>
  );
}

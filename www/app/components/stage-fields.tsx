import type { VNode } from "preact";
import { SIDES } from "../../shared/games.js";
import { PHASES } from "../../store/site/draft.js";
import type { Stage } from "../files/contents.js";
import { boardWords, words } from "../language.js";
import { moreWords } from "../more-words.js";
import { Select } from "./select.js";

type Props = { stage: Stage; onChange(stage: Stage): void };

/** Whose turn it is and in what phase. */
export function StageFields({ stage: { turn, phase }, onChange }: Props): VNode {
  const t = words();
  return (
    <div class="row">
      <Select
        name="turn"
        label={moreWords().open.side}
        values={SIDES}
        text={(side) => boardWords().sides[side]}
        value={turn}
        onChange={(turn) => onChange({ turn, phase })}
      />
      <Select
        name="phase"
        label={moreWords().open.phase}
        values={PHASES}
        text={(phase) => t.phases[phase]}
        value={phase}
        onChange={(phase) => onChange({ turn, phase })}
      />
    </div>
  );
}

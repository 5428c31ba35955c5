import type { Turn } from "kharbga";
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { Study } from "../../play/study.js";
import { Button } from "../components/button.js";
import { Checkbox } from "../components/checkbox.js";
import { moreWords } from "../more-words.js";
import { track } from "../state/track.js";
import type { Engine, EngineLine } from "./engine-lines.js";

type Props = { study: Study; engine: Engine; on: boolean; onToggle(on: boolean): void };

/** The engine's best lines, as turns that can be stepped through. */
export function EngineCard({ study, engine, on, onToggle }: Props): VNode {
  track(study.changes);
  const t = moreWords().analysis;
  const view = engine.view.value;
  const [chosen, setChosen] = useState<Turn | undefined>(undefined);
  const previewing = study.ahead && !study.table.match.now.state.midTurn;
  const preview = ({ steps }: EngineLine, turn: Turn): void => {
    // Or the lines would change under the finger.
    engine.stop();
    study.preview(steps.slice(0, turn.end), turn.start);
    setChosen(turn);
  };
  return (
    <div class="card engine">
      <div class="row">
        <Checkbox name="engine" label={t.engine} checked={on} onChange={onToggle} />
        <p>{view && t.evaluation(view.attackerChances, view.depth)}</p>
      </div>
      <div class="lines" dir="ltr">
        {view?.lines.map((line, rank) => (
          <div key={rank} class="moves line">
            <b class={view.side}>{t.percent(line.chances)}</b>
            {line.turns.map((turn, index) => (
              <Fragment key={index}>
                {" "}
                <button
                  type="button"
                  class={turn.side}
                  aria-current={(previewing && turn === chosen) || undefined}
                  onClick={() => preview(line, turn)}
                >
                  {turn.notation}
                </button>
              </Fragment>
            ))}
          </div>
        ))}
      </div>
      {previewing && (
        <Button action="keep-line" onClick={() => study.keep()}>
          {t.keepLine}
        </Button>
      )}
    </div>
  );
}

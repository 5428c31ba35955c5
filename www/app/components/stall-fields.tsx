import type { VNode } from "preact";
import { STALL_LIMITS, STALL_RESULTS, USUAL_LIMIT } from "../../store/site/settings.js";
import { words } from "../language.js";
import { settings, store } from "../state/site.js";
import { Select } from "./select.js";

/** The house rule for a game that goes nowhere. */
export function StallFields(): VNode {
  const t = words().stall;
  const { stallLimit, stallResult } = settings.value;
  const limitText = (limit: number): string =>
    limit === USUAL_LIMIT ? t.usualLimit : limit ? t.afterTurns(limit) : t.never;
  return (
    <>
      <Select<number>
        name="stallLimit"
        label={t.limit}
        values={STALL_LIMITS}
        text={limitText}
        value={stallLimit}
        onChange={(stallLimit) => store.settings.update({ stallLimit })}
      />
      <Select
        name="stallResult"
        label={t.result}
        values={STALL_RESULTS}
        text={(result) => t.results[result]}
        value={stallResult}
        onChange={(stallResult) => store.settings.update({ stallResult })}
      />
    </>
  );
}

import type { Side } from "kharbga";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ruleSetText } from "../../engine/text.js";
import { bySide, SIDES } from "../../shared/games.js";
import type { Draft } from "../../store/site/draft.js";
import { address } from "../addresses.js";
import { BoardPage } from "../components/board-page.js";
import { Button } from "../components/button.js";
import { FoldedRuleFields } from "../components/folded-rule-fields.js";
import { LinkButton } from "../components/link-button.js";
import { StageFields } from "../components/stage-fields.js";
import { go, useRemembered } from "../history.js";
import { boardWords, explain } from "../language.js";
import { moreWords } from "../more-words.js";
import type { ScreenProps } from "../router.js";
import { store } from "../state/site.js";
import { summaryOfEntry } from "../state/summary.js";
import { checkDraft, draftOf, emptyBoardCode, toggleDog } from "../writing/draft.js";

function lastAnalysis(): { key: string; code: string } | undefined {
  const key = store.library.list().find(({ isAnalysis }) => isAnalysis)?.key;
  const summary = key && summaryOfEntry(store.library, key);
  return summary ? { key, code: summary.code } : undefined;
}

/** Setting up a position by hand, as one would copy it from the sand. It begins with the game given, or the last position. */
export function Editor({ argument }: ScreenProps): VNode {
  const t = moreWords().analysis;
  const [draft, setDraft] = useRemembered("draft", () => (argument ? draftOf(argument) : store.draft.get()));
  const [tool, setTool] = useState<Side>("attacker");
  const last = useMemo(lastAnalysis, []);
  const { rules, dogs, code, refusal, restaged } = checkDraft(draft);
  const change = (part: Partial<Draft>): void => {
    const changed = { ...draft, rules, ...part };
    setDraft(changed);
    store.draft.update(changed);
  };
  const hasDogs = dogs.attacker.length + dogs.defender.length > 0;
  const message = refusal && hasDogs ? explain(refusal) : restaged ? t.fullBoard : t.editHelp;
  return (
    <BoardPage
      title={t.setUp}
      board={{
        readonly: true,
        rules: ruleSetText(rules),
        overlay: { dogs, message },
        "onkharbga-tap": ({ detail }) => change({ dogs: toggleDog(draft, tool, detail.house) }),
      }}
    >
      <div class="row">
        {SIDES.map((side) => (
          <Button
            key={side}
            action={`tool-${side}`}
            kind={side}
            aria-pressed={side === tool}
            onClick={() => setTool(side)}
          >
            {boardWords().sides[side]} <bdi>{`(${dogs[side].length})`}</bdi>
          </Button>
        ))}
      </div>
      <StageFields stage={draft} onChange={change} />
      <div class="row">
        <Button action="analyse" kind="primary" disabled={!code} onClick={() => go(address.analysis(code))}>
          {t.analyse}
        </Button>
        <Button action="clear" onClick={() => change({ dogs: bySide(() => []) })}>
          {t.clear}
        </Button>
        <LinkButton href={address.open}>{t.paste}</LinkButton>
      </div>
      <div class="row">
        {last && (
          <LinkButton href={address.analysis(last.code)} entry={last.key}>
            {t.resume}
          </LinkButton>
        )}
        <Button action="from-start" onClick={() => go(address.analysis(emptyBoardCode(rules)))}>
          {t.fromStart}
        </Button>
      </div>
      <FoldedRuleFields rules={rules} onChange={(ruleSet) => change({ rules: store.rulesFor(ruleSet) })} />
    </BoardPage>
  );
}

import { KharbgaError } from "kharbga";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { address } from "../addresses.js";
import { Button } from "../components/button.js";
import { CodeBox } from "../components/code-box.js";
import { Field } from "../components/field.js";
import { FileButton } from "../components/file-button.js";
import { Notice } from "../components/notice.js";
import { Page } from "../components/page.js";
import { StageFields } from "../components/stage-fields.js";
import { readContents, type Stage } from "../files/contents.js";
import { emptyText, explainFile, importContents } from "../files/importing.js";
import { go, remember } from "../history.js";
import { words } from "../language.js";
import { GameLinks } from "../library/game-links.js";
import { moreWords } from "../more-words.js";
import { store } from "../state/site.js";
import type { Summary } from "../state/summary.js";

const isBareBoard = (error: unknown): boolean =>
  error instanceof KharbgaError && error.code === "ambiguous-position" && !error.line;

/** Opens a file, or a pasted record, position or link. A backup is imported. */
export function Open(): VNode {
  const t = moreWords().open;
  const box = useRef<HTMLTextAreaElement>(null);
  // A board from a file goes into the box, to be opened again with its stage.
  const [board, setBoard] = useState<string | undefined>(undefined);
  const [refusal, setRefusal] = useState("");
  const [several, setSeveral] = useState<Summary[]>([]);
  // Asked for only once a board has come without it.
  const [stage, setStage] = useState<Stage | undefined>(undefined);

  const show = (text: string): void => {
    const contents = readContents(store, text, stage);
    if (!("games" in contents)) {
      importContents(contents);
      if ("backup" in contents) go(address.games);
    } else if (contents.games.length === 1) go(address.link((contents.games[0] as Summary).code));
    else {
      setSeveral(contents.games);
      // So that Back from one game returns to the others.
      remember({ several: text });
    }
  };
  const open = (text: string | null): void => {
    setSeveral([]);
    setRefusal(emptyText(text));
    if (!text?.trim()) return;
    try {
      show(text);
    } catch (error) {
      const ask = isBareBoard(error) && !stage;
      setRefusal(ask ? t.ambiguous : explainFile(error));
      if (!ask) return;
      setStage({ turn: "attacker", phase: "move" });
      setBoard(text);
    }
  };
  useLayoutEffect(() => {
    if (history.state?.several) open(history.state.several);
  }, []);
  return (
    <Page title={words().titles.open}>
      <FileButton name="file" label={t.file} onRead={open} />
      <Field label={t.paste}>
        <CodeBox name="text" rows={6} key={board} ref={box} defaultValue={board} onInput={() => setStage(undefined)} />
      </Field>
      <Notice>{refusal}</Notice>
      {stage && <StageFields stage={stage} onChange={setStage} />}
      <div class="row">
        <Button action="open" kind="primary" onClick={() => open(box.current?.value ?? "")}>
          {t.action}
        </Button>
      </div>
      {several.length > 0 && <GameLinks games={several} />}
    </Page>
  );
}

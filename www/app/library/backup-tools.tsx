import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { address } from "../addresses.js";
import { Button } from "../components/button.js";
import { CodeBox } from "../components/code-box.js";
import { Field } from "../components/field.js";
import { FileButton } from "../components/file-button.js";
import { LinkButton } from "../components/link-button.js";
import { Notice } from "../components/notice.js";
import { readContents } from "../files/contents.js";
import { saveBackup } from "../files/export.js";
import { emptyText, explainFile, importContents, importReport, reportText } from "../files/importing.js";
import { words } from "../language.js";
import { store } from "../state/site.js";

function forgetReport(): void {
  importReport.value = undefined;
}

/** Everything out of this browser as one file, and a backup or games back in. */
export function BackupTools(): VNode {
  const t = words();
  const [pasted, setPasted] = useState("");
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => forgetReport, []);
  const take = (text: string | null): void => {
    forgetReport();
    setRefusal(emptyText(text));
    try {
      if (text?.trim()) importContents(readContents(store, text));
    } catch (error) {
      setRefusal(explainFile(error));
    }
  };
  return (
    <div class="stack backup">
      <div class="row">
        <LinkButton href={address.results}>{t.results.title}</LinkButton>
        <Button action="export" onClick={saveBackup}>
          {t.backup.export}
        </Button>
        <FileButton name="backup" label={t.backup.import} onRead={take} />
      </div>
      <Notice kind="status">{importReport.value && reportText(importReport.value)}</Notice>
      <Notice>{refusal}</Notice>
      <details>
        <summary class="aside" data-action="paste-backup">
          {t.backup.more}
        </summary>
        <div class="stack">
          <p>{t.backup.help}</p>
          {/* For a backup that left as text, from a browser that saves no files. */}
          <Field label={t.backup.paste}>
            <CodeBox
              name="backup-text"
              rows={4}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </Field>
          <div class="row">
            <Button action="import-pasted" onClick={() => take(pasted)}>
              {t.backup.import}
            </Button>
          </div>
        </div>
      </details>
    </div>
  );
}

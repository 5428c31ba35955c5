import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DownloadButton } from "../components/download-button.js";
import { Notice } from "../components/notice.js";
import { Select } from "../components/select.js";
import { words } from "../language.js";
import { moreWords } from "../more-words.js";
import { EmbedField, type FormProps } from "./embed-field.js";
import { cdnFor } from "./embed-form.js";
import { hostingFolder, METHODS } from "./snippet.js";

function addressWarning(site: string): string {
  const t = moreWords().embed;
  const folder = hostingFolder(site);
  if (!folder) return t.badAddress;
  const { protocol, hostname } = new URL(folder);
  if (/^(localhost|127\.|10\.|192\.168\.|\[::1\])|\.local$/.test(hostname)) return t.localAddress;
  return protocol === "http:" ? t.plainAddress : "";
}

/** How a snippet loads the game, and from where. */
export function HostingFields(props: FormProps): VNode {
  const t = moreWords().embed;
  const { form, onChange } = props;
  const [fetched, setFetched] = useState(true);
  const cdn = cdnFor(form);
  return (
    <>
      <Select
        name="method"
        label={t.method}
        values={METHODS}
        text={(method) => t.methods[method]}
        value={form.method}
        onChange={(method) => onChange({ method })}
      />
      {cdn && <EmbedField name="cdn" {...props} />}
      {!(cdn && form.cdn) && (
        <>
          <EmbedField name="site" {...props} />
          <Notice>{addressWarning(form.site)}</Notice>
          {form.method === "script" && (
            <>
              <p class="aside">{t.ownCopy}</p>
              <div class="row">
                <DownloadButton action="script-file" label={t.download} onDone={setFetched} />
              </div>
              <Notice>{!fetched && words().hosting.notFetched}</Notice>
            </>
          )}
        </>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DownloadButton } from "../components/download-button.js";
import { LanguageField } from "../components/language-field.js";
import { LinkButton } from "../components/link-button.js";
import { Notice } from "../components/notice.js";
import { OfflineStatus } from "../components/offline-status.js";
import { Page } from "../components/page.js";
import { words } from "../language.js";
import { hosted } from "../offline/site-folder.js";
import { destinations } from "../shell/destinations.js";

export function Menu(): VNode {
  const t = words();
  const [fetched, setFetched] = useState(true);
  return (
    <Page title={t.menu}>
      {hosted && <OfflineStatus />}
      <div class="tiles">
        {destinations().map(([href, text]) => (
          <LinkButton key={href} href={href}>
            {text}
          </LinkButton>
        ))}
        {/* The single file has no site round it to fetch a copy from. */}
        {hosted && <DownloadButton action="single-file" label={t.offlineCopy} onDone={setFetched} />}
      </div>
      <Notice>{!fetched && t.hosting.notFetched}</Notice>
      <LanguageField />
    </Page>
  );
}

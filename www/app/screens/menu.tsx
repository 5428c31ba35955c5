import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DownloadButton } from "../components/download-button.js";
import { Icon } from "../components/icon.js";
import { LanguageField } from "../components/language-field.js";
import { LinkButton } from "../components/link-button.js";
import { Notice } from "../components/notice.js";
import { OfflineStatus } from "../components/offline-status.js";
import { Page } from "../components/page.js";
import { words } from "../language.js";
import { hosted } from "../offline/site-folder.js";
import { type Destination, forAuthors, forPlayers } from "../shell/destinations.js";

export function Menu(): VNode {
  const t = words();
  const [fetched, setFetched] = useState(true);
  const link = ({ href, icon, text }: Destination): VNode => (
    <LinkButton key={href} href={href}>
      <Icon name={icon} />
      {text}
    </LinkButton>
  );
  return (
    <Page title={t.menu}>
      <div class="menu-tiles">{forPlayers().map(link)}</div>
      <LanguageField />
      <h2>{t.tools}</h2>
      <div class="menu-list">
        {forAuthors().map(link)}
        {/* The single file has no site round it to fetch a copy from. */}
        {hosted && <DownloadButton action="single-file" label={t.offlineCopy} onDone={setFetched} />}
      </div>
      <Notice>{!fetched && t.hosting.notFetched}</Notice>
      {hosted && <OfflineStatus />}
    </Page>
  );
}

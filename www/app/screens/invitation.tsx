import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { address, linkTo } from "../addresses.js";
import { BackToGame } from "../components/back-to-game.js";
import { Button } from "../components/button.js";
import { CopyBox } from "../components/copy-box.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { QrCode } from "../far/qr-code.js";
import { go } from "../history.js";
import { words } from "../language.js";
import { type Delivery, sendMessage } from "../link.js";
import { currentGame } from "../state/site.js";
import { track } from "../state/track.js";

/** The link and the QR code that bring a friend, or a watcher, to the live game in progress. */
export function Invitation(): VNode {
  const t = words().far;
  const { far, table } = currentGame();
  track(table.transitions);
  const link = useMemo(() => far && !far.state.watching && linkTo(far.write()), [far]);
  const joined = Boolean(far?.state.peer?.key);
  const joinedAtFirst = useMemo(() => joined, []);
  useLayoutEffect(() => {
    if (joined && !joinedAtFirst) go(address.play);
  }, [joined]);

  const back = (
    <div class="row">
      <BackToGame />
    </div>
  );
  if (!far || !link) {
    return (
      <Page title={t.invitation}>
        <div class="row">
          <LinkButton href={address.invite} kind="primary">
            {t.title}
          </LinkButton>
        </div>
        {back}
      </Page>
    );
  }
  const ways = (report: (how: Delivery) => void): VNode => (
    <>
      {Boolean(navigator.share) && (
        <Button action="send" kind="primary wide" onClick={async () => report((await sendMessage(far, t.message)).how)}>
          {t.sendInvitation}
        </Button>
      )}
      <QrCode text={link} label={t.qr} />
    </>
  );
  return (
    <Page title={t.invitation}>
      <div class="stack invitation">
        <p>{joinedAtFirst ? t.watchHelp : t.invitationHelp}</p>
        <CopyBox name="link" label={words().share.link} text={link} above={ways} />
        {back}
      </div>
    </Page>
  );
}

import type { VNode } from "preact";
import { address } from "../addresses.js";
import { Button } from "../components/button.js";
import { LinkButton } from "../components/link-button.js";
import { words } from "../language.js";
import { chosenRelays, reachesFriend } from "./live.js";
import { NameField } from "./name-field.js";
import type { FarView } from "./view.js";
import { relayNotice, seatName } from "./words.js";

/** The player's name in a far game, and the ways to reach the friend. */
export function FarOptions({ view }: { view: FarView }): VNode {
  const t = words().far;
  const { far } = view;
  const { live, invited, maySendAgain } = view.standing();
  const { watching, voice, side } = far.state;
  const { outcome } = far.match.now.state;
  return (
    <>
      {!watching && <NameField far={far} />}
      <div class="row">
        {maySendAgain && (
          <Button action="send-again" onClick={() => view.send()}>
            {t.sendAgain}
          </Button>
        )}
        {live && !watching && <LinkButton href={address.invitation}>{t.showInvitation}</LinkButton>}
        {live && (
          <Button action="stop-live" onClick={() => far.leaveRoom(!reachesFriend(far))}>
            {t.stopLive}
          </Button>
        )}
      </div>
      {!live && !invited && !outcome && (
        <details>
          <summary class="button">{t.switchToLive}</summary>
          <div class="stack">
            <p class="aside">{relayNotice(far.state.live?.relays ?? chosenRelays())}</p>
            <div class="row">
              <Button action="go-live" kind="primary" onClick={() => view.playLive()}>
                {t.playLive}
              </Button>
            </div>
          </div>
        </details>
      )}
      {watching && !outcome && (
        <div class="stack">
          <p class="aside">{t.claimHelp}</p>
          <div class="row">
            <Button action="claim" onClick={() => far.claim()}>
              {t.claim(seatName(voice, side))}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

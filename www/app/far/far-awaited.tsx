import type { VNode } from "preact";
import { Button } from "../components/button.js";
import { boardWords, words } from "../language.js";
import { friendName } from "./friend-name.js";
import type { FarView } from "./view.js";
import { relayNotice, requestText, sendText } from "./words.js";

/** What a far game is waiting for. It goes in the board's slots, where it is in view on the smallest phone. */
export function FarAwaited({ view }: { view: FarView }): VNode {
  const t = words().far;
  const { far } = view;
  const { invited, asked, mustSend } = view.standing();
  return (
    <>
      {invited && (
        <div slot="players" class="card stack invited">
          <p class="aside">{`${t.invited(friendName(far.state))} ${relayNotice(far.state.live?.relays ?? [])}`}</p>
          <div class="row">
            <Button action="join-live" kind="primary" onClick={() => view.playLive()}>
              {t.playLive}
            </Button>
            <Button action="stay-offline" onClick={() => far.update({ offline: true })}>
              {t.byLinks}
            </Button>
          </div>
        </div>
      )}
      {asked && far.friendsRequest && (
        <div slot="controls-start" class="row asked awaited">
          <span>{requestText(far, far.friendsRequest)}</span>
          <Button action="grant" kind="primary" onClick={() => far.answer(true)}>
            {boardWords().accept}
          </Button>
          <Button action="refuse" onClick={() => far.answer(false)}>
            {t.decline}
          </Button>
        </div>
      )}
      {mustSend && (
        <Button action="send-turn" slot="controls-start" kind="primary wide awaited" onClick={() => view.send()}>
          {sendText(far)}
        </Button>
      )}
    </>
  );
}

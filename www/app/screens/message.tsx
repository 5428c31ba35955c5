import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSide } from "../../shared/games.js";
import { address } from "../addresses.js";
import { BackToGame } from "../components/back-to-game.js";
import { Button } from "../components/button.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { openMessage, replayCode, useMessage, watch } from "../far/opening.js";
import { relayNotice, seatName } from "../far/words.js";
import { boardWords, words } from "../language.js";
import type { ScreenProps } from "../router.js";

/** A friend's link. If it can be believed it leads straight to the game; if not, this says why. */
export function FriendsMessage({ argument }: ScreenProps): VNode {
  const t = words().far;
  const message = useMessage(argument);
  const arrival = useMemo(() => openMessage(message, false), []);
  const look = <LinkButton href={address.link(replayCode(message))}>{t.look}</LinkButton>;
  if (arrival === "rewritten" || arrival === "taken" || arrival === "early") {
    return (
      <Page title={words().cannotOpen}>
        <p class="alert" data-arrival={arrival}>
          {t.arrivals[arrival]}
        </p>
        <div class="row">
          <BackToGame kind="primary" />
          {look}
        </div>
      </Page>
    );
  }
  if (arrival === "moved") {
    return (
      <Page title={t.movedTitle}>
        <p>{t.moved(seatName(message.voice, message.side))}</p>
        <div class="row">
          <Button action="accept-move" kind="primary" onClick={() => openMessage(message, true)}>
            {boardWords().accept}
          </Button>
          <LinkButton href={address.play}>{t.decline}</LinkButton>
        </div>
        <div class="row">{look}</div>
      </Page>
    );
  }
  if (arrival !== "stranger") return <Page title={words().play} />;
  return (
    <Page title={t.strangerTitle}>
      <p>{t.stranger}</p>
      {message.live && (
        <>
          <div class="row">
            <Button action="watch" kind="primary" onClick={() => watch(message)}>
              {t.watch}
            </Button>
          </div>
          <p class="aside">{relayNotice(message.live.relays)}</p>
        </>
      )}
      <div class="row">{look}</div>
      <p class="aside">{t.claimHelp}</p>
      <div class="row">
        <Button action="claim" onClick={() => openMessage(message, true)}>
          {t.claim(seatName(message.peer, otherSide(message.side)))}
        </Button>
      </div>
    </Page>
  );
}

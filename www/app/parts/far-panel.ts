// Under the board of a far game: what is waiting to be answered or sent, and how the friend is reached.
import type { FarGame } from "../../remote/far-game.js";
import { make, setText } from "../../shared/dom.js";
import type { Sitting } from "../../store/site/sitting.js";
import { boardWords, words } from "../language.js";
import { handOver } from "../link.js";
import { chosenRelays, goLive, lineChanges, lineState, reachesFriend } from "../live.js";
import { aside, button, copyBox, ICONS, linkButton, notice, row } from "../ui.js";
import { friendName, nameField, relayNotice, seatName } from "./far-fields.js";
import { lineText, newsText, requestText, sendText } from "./far-words.js";
import { barButton } from "./play-bar.js";

/** Shows each part only while its condition holds. */
function showWhile(parts: [part: HTMLElement, shown: unknown][]): void {
  for (const [part, shown] of parts) part.hidden = !shown;
}

/** Two buttons for the board's own bar. */
function requestButtons(far: FarGame): [draw: HTMLButtonElement, takeBack: HTMLButtonElement] {
  return [
    barButton("ask-draw", "more", ICONS.draw, boardWords().controls.draw, () => far.request("draw")),
    barButton("ask-takeback", "main", ICONS.back, words().far.takeBack, () => far.request("takeback")),
  ];
}

/** Its parts go in the board's slots, straight under its buttons, and further down. */
export function farPanel(
  sitting: Sitting,
  far: FarGame,
  signal: AbortSignal,
): Record<"bar" | "first" | "rest", HTMLElement[]> {
  const t = words().far;
  const { match, table } = sitting;
  const question = make("span");
  const asked = row(
    question,
    button("grant", boardWords().accept, () => far.answer(true), "primary"),
    button("refuse", t.decline, () => far.answer(false)),
  );
  const [told, news, line] = [notice("status"), notice("status"), notice("status")];
  const byHand = copyBox("link", words().share.link);
  /** The letter that `told` and `byHand` are about. */
  let handed: { seq: number; byHand: boolean } | undefined;

  const sendLetter = async (): Promise<void> => {
    sitting.sync();
    const { link, how } = await handOver(far, t.message);
    handed = { seq: far.ledger.voice.seq, byHand: how === "by-hand" };
    byHand.show(link);
    told.textContent = how === "copied" ? t.copied : "";
    refresh();
  };
  const playLive = (): Promise<void> =>
    goLive(far).catch(() => {
      line.textContent = t.unreachable;
    });
  const send = button("send-turn", "", sendLetter, "primary wide");
  const sendAgain = button("send-again", t.sendAgain, sendLetter);
  const invitation = linkButton("#/invitation", t.showInvitation);
  const [invitedNotice, ownNotice] = [aside(""), aside("")];
  const invited = make(
    "div",
    { class: "card stack invited" },
    invitedNotice,
    row(
      button("join-live", t.playLive, playLive, "primary"),
      button("stay-offline", t.byLinks, () => far.note({ offline: true })),
    ),
  );
  const switching = make(
    "details",
    {},
    make("summary", { class: "button" }, t.switchToLive),
    make("div", { class: "stack" }, ownNotice, row(button("go-live", t.playLive, playLive, "primary"))),
  );
  const stopLive = button("stop-live", t.stopLive, () => far.leaveVenue(!reachesFriend(far)));
  const claim = button("claim", "", () => far.claim());
  const claiming = make("div", { class: "stack" }, aside(t.claimHelp), row(claim));
  const name = nameField(far);
  const [draw, takeBack] = requestButtons(far);
  asked.classList.add("asked");
  for (const awaited of [asked, send]) {
    awaited.slot = "controls";
    awaited.classList.add("awaited");
  }

  const refresh = (): void => {
    const { ledger, owes } = far;
    const { outcome, turn } = match.now.state;
    const state = lineState(far);
    const playing = !ledger.watching;
    const undecided = ledger.live && !state && !ledger.offline;
    // A first link is worth sending only with the first turn in it, if that is ours.
    const early = !ledger.peer?.seq && (!state || ledger.peer) && !outcome && turn === ledger.side && !far.asking;
    // To send a turn is to decline, so the two are never shown together.
    const asking = far.asked && !far.hasUnsealed;
    const current = handed?.seq === ledger.voice.seq && !far.hasUnsealed;
    setText(send, sendText(far));
    setText(claim, t.claim(seatName(ledger.voice, ledger.side)));
    setText(question, far.asked ? requestText(far, far.asked) : "");
    setText(news, sitting.arrival ? t.arrivals[sitting.arrival] : newsText(far));
    setText(line, lineText(far));
    setText(invitedNotice, `${t.invited(friendName(ledger))} ${relayNotice(ledger.live?.relays ?? [])}`);
    setText(ownNotice, relayNotice(ledger.live?.relays ?? chosenRelays()));
    line.dataset.present = String(Boolean(state?.present));
    // Until it is answered the invitation stands where the players do, which is in view on any screen.
    invited.slot = undecided ? "players" : "controls";
    showWhile([
      [asked, asking],
      [send, owes && !reachesFriend(far) && !early && !asking],
      [told, current],
      [byHand.element, current && handed?.byHand],
      [invitation, playing && state],
      [invited, undecided],
      [switching, !state && !undecided && !outcome],
      [stopLive, state],
      [name, playing],
      [claiming, !playing && !outcome],
      [draw, playing && !outcome],
      [takeBack, playing && !outcome],
    ]);
    sendAgain.hidden = !playing || Boolean(early) || !send.hidden;
    draw.disabled = Boolean(far.asking || far.asked) || !ledger.peer;
    takeBack.disabled = draw.disabled || far.hasUnsealed || far.takeBackTarget === undefined;
  };
  lineChanges.on(refresh, signal);
  // The board too, since a turn that has gone into a letter can no longer be undone.
  far.changes.on(() => table.redraw(), signal);
  table.transitions.on(refresh, signal);
  refresh();
  return {
    bar: [invited, asked, send, draw, takeBack],
    first: [told, byHand.element, news, line],
    rest: [name, row(sendAgain, invitation, stopLive), switching, claiming],
  };
}

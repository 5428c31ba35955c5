// Under the board of a far game: what is waiting to be answered or sent, and how the friend is reached.
import type { FarGame } from "../../remote/far-game.js";
import type { Request } from "../../remote/letter.js";
import { icon, make, setText } from "../../shared/dom.js";
import type { Sitting } from "../../store/site/sitting.js";
import { boardWords, words } from "../language.js";
import { handOver } from "../link.js";
import { chosenRelays, goLive, lineChanges, lineState } from "../live.js";
import { aside, button, copyBox, ICONS, linkButton, notice, row } from "../ui.js";
import { friendName, nameField, relayNotice } from "./far-fields.js";

/** Shows each part only while its condition holds. */
function showWhile(parts: [part: HTMLElement, shown: unknown][]): void {
  for (const [part, shown] of parts) part.hidden = !shown;
}

function requestText(far: FarGame, { kind, to }: Request): string {
  const [t, name] = [words().far, friendName(far.ledger)];
  return kind === "draw" ? t.offersDraw(name) : t.asksTakeBack(name, far.match.game.turns(to).length);
}

/** The latest word on our own request, or on a rematch. */
function newsText(far: FarGame): string {
  const [t, { voice, peer, watching }] = [words().far, far.ledger];
  const { count, state } = far.match.now;
  if (state.outcome) return peer?.rematch ? t.wantsRematch(friendName(far.ledger)) : "";
  if (watching) return t.watching;
  if (far.asking) return t.asking[far.asking.kind];
  const answer = peer?.answer?.n === voice.request?.n ? peer?.answer : undefined;
  // It is news until we have played again.
  const since =
    voice.request && far.match.game.turns(voice.request.to).filter((turn) => turn.side === far.ledger.side).length;
  if (!answer || (since ?? 0) > (answer.kind === "takeback" && !answer.yes ? 1 : 0)) return "";
  return answer.yes ? (count === voice.request?.to ? t.tookBack : "") : t.declined(friendName(far.ledger));
}

function lineText(far: FarGame): string {
  const [t, line, name] = [words().far, lineState(far), friendName(far.ledger)];
  if (!line) return "";
  if (line.rewritten) return t.arrivals.rewritten;
  if (line.reach !== "connected") return t[line.reach];
  if (far.ledger.watching) return "";
  return !far.ledger.peer?.key ? t.notJoined : line.present ? t.present(name) : t.absent(name);
}

/** Two buttons for the board's own bar. */
function requestButtons(far: FarGame): [draw: HTMLButtonElement, takeBack: HTMLButtonElement] {
  const slotted = (kind: Request["kind"], text: string, picture: string): HTMLButtonElement => {
    const element = make(
      "button",
      { type: "button", slot: "controls", class: "bar-button later", "data-action": `ask-${kind}` },
      icon(picture),
      text,
    );
    element.onclick = () => far.request(kind);
    return element;
  };
  return [
    slotted("draw", boardWords().controls.draw, ICONS.draw),
    slotted("takeback", words().far.takeBack, ICONS.back),
  ];
}

/** Its parts go above the board, among the board's buttons, straight under those, and further down. */
export function farPanel(
  sitting: Sitting,
  far: FarGame,
  signal: AbortSignal,
): Record<"above" | "bar" | "first" | "rest", HTMLElement[]> {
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
  const stopLive = button("stop-live", t.stopLive, () => far.note({ offline: true }));
  const name = nameField(far);
  const [draw, takeBack] = requestButtons(far);
  asked.classList.add("asked");

  const refresh = (): void => {
    const { ledger, owes } = far;
    const { outcome, turn } = match.now.state;
    const state = lineState(far);
    const [playing, reachesFriend] = [!ledger.watching, state?.reach !== "unreachable" && state && ledger.peer?.key];
    const undecided = ledger.live && !state && !ledger.offline;
    // A first link is worth sending only with the first turn in it, if that is ours.
    const early = !ledger.peer && !state && !outcome && turn === ledger.side && !far.asking;
    const current = handed?.seq === ledger.voice.seq && !far.hasUnsealed;
    setText(
      send,
      !ledger.peer ? t.sendInvitation : outcome ? t.sendResult : turn === ledger.side ? t.send : t.sendTurn,
    );
    setText(question, far.asked ? requestText(far, far.asked) : "");
    setText(news, sitting.arrival ? t.arrivals[sitting.arrival] : newsText(far));
    setText(line, lineText(far));
    setText(invitedNotice, `${t.invited(friendName(ledger))} ${relayNotice(ledger.live?.relays ?? [])}`);
    setText(ownNotice, relayNotice(ledger.live?.relays ?? chosenRelays()));
    line.dataset.present = String(Boolean(state?.present));
    showWhile([
      [asked, far.asked],
      [send, owes && !reachesFriend && !early],
      [told, current],
      [byHand.element, current && handed?.byHand],
      [invitation, playing && state],
      [invited, undecided],
      [switching, !state && !undecided && !outcome],
      [stopLive, state],
      [name, playing],
      [draw, playing && !outcome],
      [takeBack, playing && !outcome],
    ]);
    sendAgain.hidden = !playing || early || !send.hidden;
    draw.disabled = Boolean(far.asking || far.asked) || !ledger.peer;
    takeBack.disabled = draw.disabled || far.hasUnsealed || far.takeBackTarget === undefined;
  };
  for (const changes of [far.changes, lineChanges]) changes.on(refresh, signal);
  table.transitions.on(refresh, signal);
  refresh();
  return {
    bar: [draw, takeBack],
    above: [invited],
    first: [asked, send, told, byHand.element, news, line],
    rest: [name, row(sendAgain, invitation, stopLive), switching],
  };
}

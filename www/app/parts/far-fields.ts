// Small pieces that the screens of a far game share.
import type { Side } from "kharbga";
import type { FarGame } from "../../remote/far-game.js";
import { LONGEST_NAME, type Voice } from "../../remote/letter.js";
import { field, make } from "../../shared/dom.js";
import { isolateName } from "../../shared/plural.js";
import { boardWords, words } from "../language.js";
import { store } from "../store.js";

export function friendName({ peer }: Pick<FarGame["ledger"], "peer">): string {
  return peer?.name ? isolateName(peer.name) : words().far.friend;
}

export function seatName(voice: Voice | undefined, side: Side): string {
  return voice?.name ? isolateName(voice.name) : boardWords().sides[side];
}

/** What live play gives away, and to whom. */
export function relayNotice(relays: string[]): string {
  return words().far.relayNotice(relays.map((address) => address.split("/")[2]).join(", "));
}

/** The name is remembered for later games, and given to `far` if there is one. */
export function nameField(far?: FarGame): HTMLElement {
  const value = far?.ledger.voice.name ?? store.farSettings.get().name;
  const input = make("input", {
    name: "name",
    dir: "auto",
    maxlength: String(LONGEST_NAME),
    autocomplete: "nickname",
    value,
  });
  input.oninput = () => store.farSettings.update({ name: input.value });
  input.onchange = () => far?.rename(input.value);
  return field(words().far.yourName, input);
}

// Starts a game with a friend far away, live or by links.
import { Game, type Side } from "kharbga";
import type { FarGame } from "../../remote/far-game.js";
import { field, make, select } from "../../shared/dom.js";
import { borrow, SIDES } from "../../shared/games.js";
import { boardWords, words } from "../language.js";
import { chosenRelays, goLive, network } from "../live.js";
import { nameField, relayNotice } from "../parts/far-fields.js";
import { foldedRuleFields } from "../parts/rule-fields.js";
import { store } from "../store.js";
import { aside, button, go, linkButton, notice, page, row, type Screen } from "../ui.js";

export const invite: Screen = ({ signal }) => {
  const t = words().far;
  const refusal = notice();
  let side: Side = "attacker";
  const choose = (chosen: Side): void => {
    side = chosen;
  };
  const begin = (): FarGame =>
    borrow(new Game({ rules: store.rulesFor() }), (game) => store.farDesk.invite(game, side).far as FarGame);
  const byLinks = (): void => {
    begin();
    go("#/");
  };
  const live = button(
    "invite-live",
    t.playLive,
    async () => {
      live.disabled = true;
      const found = await network().catch(() => undefined);
      live.disabled = false;
      if (!found) refusal.textContent = t.unreachable;
      if (!found || signal.aborted) return;
      await goLive(begin());
      go("#/invitation");
    },
    "primary",
  );
  const way = (control: HTMLElement, text: string): HTMLElement =>
    make("div", { class: "card stack" }, control, aside(text));
  return page(
    t.title,
    nameField(),
    field(
      boardWords().yourSide,
      select("side", SIDES, (side) => boardWords().sideChoices[side], side, choose),
    ),
    foldedRuleFields(store.ruleSet(), (rules) => store.chooseRuleSet(rules)),
    way(live, `${t.liveHelp} ${relayNotice(chosenRelays())}`),
    refusal,
    way(button("invite-links", t.byLinks, byLinks, "primary"), t.linksHelp),
    row(linkButton("#/", words().backToGame)),
  );
};

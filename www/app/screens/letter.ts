// A friend's link. If it can be believed it leads straight to the game; if not, this says why.
import { encodeGame } from "../../remote/game-code.js";
import { dress } from "../../remote/ledger.js";
import { decodeLetter } from "../../remote/letter.js";
import { make } from "../../shared/dom.js";
import { isolateName } from "../../shared/plural.js";
import { boardWords, words } from "../language.js";
import { goLive } from "../live.js";
import { relayNotice } from "../parts/far-fields.js";
import { store } from "../store.js";
import { aside, button, linkButton, page, paragraph, row, type Screen } from "../ui.js";

/** In place of the link, so that Back does not open it again. */
const toGame = (): void => location.replace("#/");

export const letterScreen: Screen = ({ argument, signal }) => {
  const t = words().far;
  const letter = decodeLetter(argument);
  signal.addEventListener("abort", () => letter.game.free());
  const arrive = (claim: boolean): ReturnType<typeof store.farDesk.open> => {
    const arrival = store.farDesk.open(letter, claim);
    if (arrival === "stranger" || arrival === "rewritten" || arrival === "taken") return arrival;
    store.desk.current().announce(arrival);
    toGame();
    return arrival;
  };

  const arrival = arrive(false);
  if (arrival !== "stranger" && arrival !== "rewritten" && arrival !== "taken") return page(words().play);
  const shown = dress(letter.game.clone(), letter);
  const look = linkButton(`#g=${encodeGame(shown)}`, t.look);
  shown.free();
  if (arrival !== "stranger") {
    const refusal = make("p", { class: "alert", "data-arrival": arrival }, t.arrivals[arrival]);
    return page(words().cannotOpen, refusal, row(linkButton("#/", words().backToGame, "primary"), look));
  }

  const { sides } = boardWords();
  const name = letter.peer?.name
    ? isolateName(letter.peer.name)
    : sides[letter.side === "attacker" ? "defender" : "attacker"];
  const watch = async (): Promise<void> => {
    const { far } = store.farDesk.watch(letter);
    toGame();
    if (far) await goLive(far).catch(() => {});
  };
  return page(
    t.strangerTitle,
    paragraph(t.stranger),
    ...(letter.live ? [row(button("watch", t.watch, watch, "primary")), aside(relayNotice(letter.live.relays))] : []),
    row(look),
    aside(t.claimHelp),
    row(button("claim", t.claim(name), () => arrive(true))),
  );
};

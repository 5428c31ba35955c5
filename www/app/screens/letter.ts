// A friend's link. If it can be believed it leads straight to the game; if not, this says why.
import { encodeGame } from "../../remote/game-code.js";
import { dress } from "../../remote/ledger.js";
import { decodeLetter } from "../../remote/letter.js";
import { make } from "../../shared/dom.js";
import { borrow, otherSide } from "../../shared/games.js";
import type { Arrival } from "../../store/site/far-desk.js";
import { boardWords, words } from "../language.js";
import { goLive } from "../live.js";
import { relayNotice, seatName } from "../parts/far-fields.js";
import { store } from "../store.js";
import { aside, button, linkButton, page, paragraph, row, type Screen } from "../ui.js";

/** In place of the link, so that Back does not open it again. */
const toGame = (): void => location.replace("#/");

const LEADS_TO_GAME = ["ahead", "behind", "same", "older", "own"] as const;

export const letterScreen: Screen = ({ argument, signal }) => {
  const t = words().far;
  const letter = decodeLetter(argument);
  signal.addEventListener("abort", () => letter.game.free());
  const arrive = (sure: boolean): Arrival => {
    const arrival = store.farDesk.open(letter, sure);
    const welcome = LEADS_TO_GAME.find((kind) => kind === arrival);
    if (welcome) {
      store.desk.current().announce(welcome);
      toGame();
    }
    return arrival;
  };

  const arrival = arrive(false);
  const look = linkButton(`#g=${borrow(dress(letter.game.clone(), letter), encodeGame)}`, t.look);
  if (arrival === "rewritten" || arrival === "taken" || arrival === "early") {
    const refusal = make("p", { class: "alert", "data-arrival": arrival }, t.arrivals[arrival]);
    return page(words().cannotOpen, refusal, row(linkButton("#/", words().backToGame, "primary"), look));
  }
  if (arrival === "moved") {
    const accept = button("accept-move", boardWords().accept, () => arrive(true), "primary");
    const question = paragraph(t.moved(seatName(letter.voice, letter.side)));
    return page(t.movedTitle, question, row(accept, linkButton("#/", t.decline)), row(look));
  }
  if (arrival !== "stranger") return page(words().play);

  const name = seatName(letter.peer, otherSide(letter.side));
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

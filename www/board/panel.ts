// The text round the board: the two players, the status, and what is said to a screen reader.
import type { Side } from "../index.js";
import { make, setText } from "../shared/dom.js";
import { SIDES } from "../shared/games.js";
import type { Controller } from "./controller.js";
import type { Snapshot } from "./snapshot.js";
import { statusOf } from "./status.js";
import type { Strings } from "./strings/index.js";

const REMEMBERED_ANNOUNCEMENTS = 12;

class Player {
  readonly emblem = make("canvas", { "aria-hidden": "true" });
  readonly name = make("bdi");
  readonly role = make("small");
  readonly count = make("b");
  readonly element = make("div", { class: "player" }, this.emblem, make("div", {}, this.name, this.role), this.count);
}

export class Panel {
  readonly players: Record<Side, Player> = { attacker: new Player(), defender: new Player() };
  readonly scoreboard = make("div", { class: "players" }, this.players.attacker.element, this.players.defender.element);
  private readonly headline = make("strong");
  private readonly detail = make("span", { dir: "auto" });
  /** The one thing that the moment may call for: asking for two, or playing on from the past. */
  private readonly action = make("button", { type: "button", class: "action" });
  readonly status = make("div", { class: "status" }, make("p", {}, this.headline, this.detail), this.action);
  readonly log = make("div", { class: "spoken", role: "log", "aria-live": "polite" });
  private lastSpoken = "";

  constructor(
    private readonly controller: Controller,
    returnToBoard: () => void,
  ) {
    this.action.onclick = () => {
      if (controller.past) controller.branch();
      else controller.offer(!controller.offering);
      returnToBoard();
    };
  }

  announce(text: string): void {
    this.log.append(make("div", {}, text));
    if (this.log.childElementCount > REMEMBERED_ANNOUNCEMENTS) this.log.firstChild?.remove();
    this.lastSpoken = text;
  }

  update(moment: Snapshot, atRest: boolean, message: string | undefined, words: Strings): void {
    const { controller } = this;
    const { config, past, offering } = controller;
    const { state } = moment;
    const tags = controller.game.tags();
    for (const side of SIDES) {
      const { name, role, count, element } = this.players[side];
      const tagged = tags[side === "attacker" ? "Attacker" : "Defender"];
      const versus = config.opponent === "computer" && !config.readonly;
      const who = tagged || (versus && (side === config.side ? words.you : words.computer(config.level)));
      const left = state.toPlace[side];
      setText(name, who || words.sides[side]);
      setText(role, state.phase === "place" ? words.toPlace(left) : who ? words.sides[side] : "");
      setText(count, String(state.dogs[side].length + left));
      element.classList.toggle("active", state.turn === side && !state.outcome);
      element.dataset.side = side;
    }

    const usual = statusOf(controller, moment, words);
    const { headline, detail, alarming } =
      message === undefined || controller.refusal ? usual : { headline: "", detail: message, alarming: false };
    setText(this.headline, headline);
    setText(this.detail, detail);
    this.status.classList.toggle("alarming", Boolean(alarming));
    const spoken = `${headline} ${detail}`;
    if (atRest && spoken !== this.lastSpoken) {
      // The first status is on the page to be read; only changes are announced.
      if (this.lastSpoken) this.announce(spoken);
      this.lastSpoken = spoken;
    }

    const canOffer = controller.playable && atRest && moment.legal.some((step) => step.kind === "sacrifice");
    this.action.hidden = !(canOffer || (past && !config.readonly));
    this.action.dataset.control = past ? "branch" : "sacrifice";
    setText(this.action, past ? words.playOn : offering ? words.cancel : words.askForTwo);
  }
}

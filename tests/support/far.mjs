// Phones that play far games, in Node.
import { Browser, model } from "./model.mjs";

const { Game, decodeLetter } = model;

export class Phone {
  browser = new Browser();
  tab = this.browser.open();

  constructor(name = "") {
    this.tab.farSettings.update({ name });
  }

  get sitting() {
    return this.tab.desk.current();
  }

  get far() {
    return this.sitting.far;
  }

  get table() {
    return this.sitting.table;
  }

  get steps() {
    return this.sitting.match.game
      .history()
      .map((step) => step.notation)
      .join(" ");
  }

  get outcome() {
    return this.sitting.match.now.state.outcome;
  }

  invite(side = "attacker", options = undefined) {
    this.tab.farDesk.invite(new Game(options), side);
    return this;
  }

  /** Plays steps, as taps on the board would, and gives the letter that follows. */
  play(steps) {
    for (const step of steps.split(" ").filter(Boolean)) {
      if (!this.table.playable) throw new Error(`${step} is not this phone's to play`);
      this.sitting.match.play(step);
    }
    return this.far.write();
  }

  open(code, sure = false) {
    const letter = decodeLetter(code);
    try {
      return this.tab.farDesk.open(letter, sure);
    } finally {
      letter.game.free();
    }
  }

  reload() {
    this.tab = this.tab.reload();
  }
}

/** A letter as a friend who cheats would write it. */
export function forged(code, change) {
  const letter = decodeLetter(code);
  const record = change(letter);
  const game = typeof record === "string" ? Game.fromRecord(record) : letter.game;
  return model.encodeLetter({ ...letter, voice: { ...letter.voice, seq: letter.voice.seq + 1000 }, game });
}

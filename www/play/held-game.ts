import { Game } from "../index.js";

/** Owns a `Game`, and can keep it as text while nobody needs it, so that the engine's memory is free. */
export class HeldGame {
  constructor(private held: Game | string) {}

  get game(): Game {
    if (typeof this.held === "string") this.held = Game.fromRecord(this.held);
    return this.held;
  }

  replace(game: Game | string): void {
    if (typeof this.held !== "string") this.held.free();
    this.held = game;
  }

  park(): void {
    if (typeof this.held !== "string") this.replace(this.held.record());
  }
}

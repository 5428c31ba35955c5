// A task on the real board: lessons and puzzles are both made of one.
import { Game, type House } from "kharbga";
import type { KharbgaGame } from "kharbga/element";
import { makeBoard } from "../ui.js";

export type Verdict = "onward" | "solved" | "wrong";

export type Task = {
  position: string;
  /** Both sides' steps. The other side's are played for the player. */
  solution: string[];
  /** Judges the steps so far, where more than the solution may be right. */
  judge?(steps: string[], game: Game): Verdict;
  houses?: House[];
};

type Listener = (verdict: Verdict | "shown") => void;

export class Exercise {
  readonly board: KharbgaGame = makeBoard({ opponent: "human", controls: "none" });
  private steps: string[] = [];
  private verdict: Verdict = "onward";
  private showing = false;

  /** `onVerdict` is called whenever the board comes to rest. */
  constructor(
    private readonly task: Task,
    onVerdict: Listener,
  ) {
    const { board } = this;
    const solver = this.restart();
    board.addEventListener("kharbga-step", ({ detail: { step, state } }) => {
      this.steps.push(step.notation);
      this.verdict = this.judge();
      // The board takes no input until the reply has been played, or the player tries again.
      board.toggleAttribute("readonly", this.showing || this.verdict !== "onward" || state.turn !== solver);
    });
    board.addEventListener("kharbga-show", ({ detail }) => {
      if (detail.step !== this.steps.length) return;
      const next = task.solution[this.steps.length];
      if (this.verdict === "onward" && next && board.hasAttribute("readonly")) board.play(next);
      else onVerdict(this.showing ? "shown" : this.verdict);
    });
  }

  /** The next step of the solution. */
  get nextStep(): string | undefined {
    return this.verdict === "onward" ? this.task.solution[this.steps.length] : undefined;
  }

  /** Goes back to the start, and returns the side that the player has. */
  restart(): string {
    const game = new Game({ position: this.task.position });
    this.steps = [];
    this.verdict = "onward";
    this.showing = false;
    this.board.removeAttribute("readonly");
    this.board.game = game;
    return game.state().turn;
  }

  /** Plays the solution from the start. */
  show(): void {
    this.restart();
    this.showing = true;
    this.board.setAttribute("readonly", "");
  }

  private judge(): Verdict {
    const { steps, task } = this;
    if (task.judge) return task.judge(steps, this.board.game);
    if (steps.some((step, index) => step !== task.solution[index])) return "wrong";
    return steps.length === task.solution.length ? "solved" : "onward";
  }
}

// A lesson or a puzzle: a match against a script, judged after every step.
import { Game, type House, type Rules, type Step } from "../index.js";
import { bySide } from "../shared/games.js";
import { Match } from "./match.js";
import { NOBODY, PERSON, type Seat, script } from "./seats.js";
import { Table } from "./table.js";

export type Verdict = "onward" | "solved" | "wrong";

export type Task = {
  position: string;
  rules?: Partial<Rules>;
  /** Both sides' steps. The other side's are played for the solver. */
  solution: string[];
  /** Judges the steps so far, where more than the solution may be right. */
  judge?(steps: string[], game: Game): Verdict;
  houses?: House[];
};

export class Exercise {
  readonly table: Table;
  /** `"showing"` and `"shown"` are the solution being played for the solver. */
  verdict: Verdict | "showing" | "shown" = "onward";
  private readonly match: Match;

  constructor(private readonly task: Task) {
    const nobody = bySide(() => NOBODY);
    this.match = new Match(this.start(), nobody);
    this.match.changes.on(({ step }) => step && this.judge());
    this.table = new Table(this.match);
    this.restart();
    this.match.driver.run(true);
  }

  /** The next step of the solution, when it is the solver's. */
  get nextStep(): Step | undefined {
    const { legal, count } = this.match.now;
    return this.table.playable ? legal.find((step) => step.notation === this.task.solution[count]) : undefined;
  }

  restart(): void {
    this.begin("onward", PERSON);
  }

  /** Plays the solution from the start. */
  show(): void {
    this.begin("showing", script(this.task.solution));
  }

  private start(): Game {
    return new Game({ position: this.task.position, rules: this.task.rules });
  }

  private begin(verdict: "onward" | "showing", solver: Seat): void {
    const { match } = this;
    this.verdict = verdict;
    match.load(this.start());
    match.seat(bySide((side) => (side === match.now.state.turn ? solver : script(this.task.solution))));
  }

  private judge(): void {
    const { task, match } = this;
    const steps = match.game.history().map((step) => step.notation);
    const strayed = steps.some((step, index) => step !== task.solution[index]);
    const complete = steps.length === task.solution.length;
    if (this.verdict === "showing") this.verdict = complete ? "shown" : "showing";
    else this.verdict = task.judge?.(steps, match.game) ?? (strayed ? "wrong" : complete ? "solved" : "onward");
    if (this.verdict !== "onward" && this.verdict !== "showing") match.seat(bySide(() => NOBODY));
  }
}

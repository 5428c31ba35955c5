// Looking back at a match, and into its side lines. The game itself is unchanged.
import type { Game } from "../index.js";
import { borrow, inSideLines } from "../shared/games.js";
import type { Match } from "./match.js";
import { type Moment, momentOf } from "./moment.js";

/** The way from the main line into nested side lines: each by the first step of the turn that it replaces, and its number. */
export type Path = readonly (readonly [start: number, number: number])[];

export class Cursor {
  /** An earlier moment or one of a side line, while the player is looking at it. It counts from its line's start. */
  past: Moment | null = null;
  path: Path = [];
  private sideLength = 0;

  constructor(private readonly match: Match) {}

  get shown(): Moment {
    return this.past ?? this.match.now;
  }

  /** The steps of the line that is shown. */
  get length(): number {
    return this.path.length ? this.sideLength : this.match.now.count;
  }

  /** The steps from the game's start to what is shown. */
  get depth(): number {
    return this.path.reduce((sum, [start]) => sum + start, this.shown.count);
  }

  /** Runs `work` on the line that is shown, which it must leave as it is. */
  read<T>(work: (line: Game) => T, path = this.path): T {
    const descend = (line: Game, [turn, ...rest]: Path): T =>
      turn ? inSideLines(line, turn[0], (lines) => descend(lines[turn[1]] as Game, rest)) : work(line);
    return descend(this.match.game, path);
  }

  /** The game as far as it is shown, without a resignation or agreement. The caller frees it. */
  copy(): Game {
    const { path } = this;
    const ends = [...path.map(([start]) => start), this.shown.count];
    const game = this.match.game.at(ends[0] as number);
    path.forEach((_, level) => {
      const steps = this.read((line) => line.history(), path.slice(0, level + 1));
      for (const { notation } of steps.slice(0, ends[level + 1])) game.play(notation);
    });
    return game;
  }

  /** Points at a line as it was after `count` steps, or as near as there are. */
  moveTo(count: number, path: Path): void {
    this.path = path;
    this.read((line) => {
      this.sideLength = line.stepCount();
      const within = Math.max(0, Math.min(count, this.sideLength));
      this.past = path.length || within < this.sideLength ? borrow(line.at(within), momentOf) : null;
    });
  }

  reset(): void {
    this.past = null;
    this.path = [];
  }
}

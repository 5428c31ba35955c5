// A reader's way through a review: from turn to turn, and into the lines of a mistake, which play by themselves.
import type { Game, Side, Turn } from "kharbga";
import type { Path } from "../../play/cursor.js";
import type { Table } from "../../play/table.js";
import { Emitter } from "../../shared/emitter.js";
import type { Finding } from "./annotate.js";
import type { Branch } from "./commentary.js";

/** How long a moment of a line stands, whatever the animation's speed. The rest of a placement goes by quickly. */
const REST_MS = { noted: 1300, turn: 600, step: 250, filling: 160 };

export class Tour {
  readonly changes = new Emitter();
  readonly turns: Turn[];
  readonly placingTurns: number;
  findings: Finding[] = [];
  /** The game's turns that have been played on the board, or before the line that is on it. */
  played: number;
  line: { branch: Branch; path: Path; turns: Turn[] } | undefined;
  /** Somebody has chosen what the board shows. */
  moved = false;
  private playing = new AbortController();

  /** `played` is where the reader was before, if anywhere. */
  constructor(
    readonly table: Table,
    played?: number,
  ) {
    const { game } = table.match;
    const steps = game.history();
    this.turns = game.turns();
    this.placingTurns = this.turns.filter(({ start }) => steps[start]?.kind === "place").length;
    this.played = this.turns.length;
    if (played !== undefined) this.goTo(played);
  }

  /** Takes over the same game with other notes. It opens at the turn `first`, unless the reader has begun to look round. */
  load(game: Game, findings: Finding[], first = this.played): void {
    this.pause();
    Object.assign(this, { findings, line: undefined, played: this.moved ? this.played : first });
    this.table.match.load(game);
    this.table.show(this.turns[this.played - 1]?.end ?? 0);
    this.changes.emit();
  }

  /** The mistake that is about to be made, or whose line is shown. */
  get finding(): Finding | undefined {
    return this.findings.find(({ mistake }) => mistake.index === this.played);
  }

  /** One turn forward is played out; any other distance is a jump. */
  goTo(played: number): void {
    const within = Math.max(0, Math.min(played, this.turns.length));
    const end = this.turns[within - 1]?.end ?? 0;
    this.pause();
    if (within === this.played + 1 && !this.line) this.table.playThrough(end);
    else this.table.show(end);
    Object.assign(this, { played: within, line: undefined, moved: true });
    this.changes.emit();
  }

  next(): void {
    if (!this.line) return void this.goTo(this.played + 1);
    this.pause();
    const { count } = this.table.cursor.shown;
    this.table.playThrough(this.line.turns.find(({ end }) => end > count)?.end ?? count);
    this.changes.emit();
  }

  /** From the start of a line, this leads back to the game. */
  previous(): void {
    const { count } = this.table.cursor.shown;
    if (!this.line || count === 0) return void this.goTo(this.played - (this.line ? 0 : 1));
    this.pause();
    this.table.show(this.line.turns.find(({ end }) => end >= count)?.start ?? 0, this.line.path);
    this.changes.emit();
  }

  /** Plays out a line of the mistake, until its end or until anything else is asked for. */
  async playLine(branch: Branch): Promise<void> {
    const { table, finding } = this;
    const number = finding?.sideLines[branch];
    if (!finding || number === undefined) return;
    this.pause();
    const { signal } = this.playing;
    const path: Path = [[finding.turn.start, number]];
    const [turns, steps] = table.cursor.read((line) => [line.turns(), line.history()] as const, path);
    const show = (count: number): void => {
      table.show(count, path);
      this.changes.emit();
    };
    this.line = { branch, path, turns };
    show(0);
    for (const [index, { start, end }] of turns.entries()) {
      const filling = index > 1 && steps[start]?.kind === "place";
      for (let count = filling ? end : start + 1; count <= end; count++) {
        const noted = index > 0 && table.cursor.shown.note.text;
        const rest = noted
          ? "noted"
          : filling && index > 2
            ? "filling"
            : count === start + 1 || filling
              ? "turn"
              : "step";
        if (rest !== "filling") await table.match.driver.pace?.();
        await new Promise((resume) => setTimeout(resume, REST_MS[rest]));
        if (signal.aborted) return;
        show(count);
      }
    }
  }

  pause(): void {
    this.playing.abort();
    this.playing = new AbortController();
  }

  /**
   * Where "Try again" begins, in steps, and as which side: at the player's own turn, or else their last one. After the
   * opponent's mistake it is the turn that could have punished it.
   */
  retry(mine?: Side): { count: number; side: Side } {
    const { turns, played, finding } = this;
    const { outcome, turn: toAct } = this.table.match.now.state;
    const loser = turns.find(({ side }) => outcome?.winner && side !== outcome.winner)?.side;
    const side = mine ?? turns[played]?.side ?? loser ?? toAct;
    if (played === turns.length && !outcome && toAct === side) return { count: this.table.match.now.count, side };
    const own = (turn: Turn): boolean => turn.side === side;
    const turn =
      (finding && turns.slice(played).find(own)) ??
      turns
        .slice(0, played + 1)
        .filter(own)
        .pop();
    return { count: turn?.start ?? turns[played - 1]?.end ?? 0, side };
  }
}

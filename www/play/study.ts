// A game being written about: any turn can be played anywhere in it, and becomes a side line. Not in the embedded script.
import { Game, type KharbgaError, type Note, type Shape, type Turn, type TurnMark } from "../index.js";
import { Emitter } from "../shared/emitter.js";
import { borrow, bySide, inSideLines, refusalOf } from "../shared/games.js";
import type { Path } from "./cursor.js";
import { addSideLine, editLine, type LineEdit, startingAt, withLinePromoted } from "./lines.js";
import { Match } from "./match.js";
import { NOBODY, PERSON, type Seat } from "./seats.js";
import { Table, type Transition } from "./table.js";

type Place = { count: number; path: Path };

const MOST_UNDONE = 100;

function tableOf(game: Game, seat: Seat): Table {
  const seats = bySide(() => seat);
  return new Table(new Match(game, seats), seat === NOBODY);
}

export class Study {
  /** The whole annotated game. Its cursor is the author's place. */
  readonly book: Table;
  /** The board to play on: the game as far as that place, and any steps that are not in the book yet. */
  readonly table: Table;
  /** The place, the book or the board has changed. */
  readonly changes = new Emitter();
  /** The book could not take an edit: it is too long, or nests too deep. */
  readonly refusals = new Emitter<KharbgaError>();
  private readonly undone: (Place & { record: string; kind?: string })[] = [];
  private busy = false;

  /** Takes `game` over. */
  constructor(game: Game) {
    this.book = tableOf(game, NOBODY);
    this.table = tableOf(this.book.cursor.copy(), PERSON);
    this.book.transitions.on((transition) => this.alone(() => this.follow(transition)));
    this.table.match.changes.on(({ step }) => step && this.keep());
  }

  /** The board is ahead of the book: by half a turn that leaves its line, or by a line that is only being looked at. */
  get ahead(): boolean {
    return this.table.match.now.count > this.book.cursor.depth;
  }

  get note(): Note {
    return this.book.cursor.shown.note;
  }

  /** The turn that led here. */
  get turn(): Turn | undefined {
    const { cursor } = this.book;
    return cursor.shown.count > 0 ? cursor.read((line) => line.turns(cursor.shown.count - 1)[0]) : undefined;
  }

  get canUndo(): boolean {
    return this.undone.length > 0;
  }

  private get place(): Place {
    const { shown, path } = this.book.cursor;
    return { count: shown.count, path };
  }

  park(): void {
    this.book.match.park();
    this.table.match.park();
  }

  /** Shows `steps` from the author's place on, without writing them down. Those after the first `seen` are played out. */
  preview(steps: string[], seen: number): void {
    this.alone(() => {
      const game = this.book.cursor.copy();
      for (const step of steps.slice(0, seen)) game.play(step);
      this.table.match.load(game);
      for (const step of steps.slice(seen)) this.table.match.play(step);
    });
  }

  /** Writes down whatever the board is ahead by. A turn that the book has already is followed instead. */
  keep(): void {
    this.alone(() => {
      if (!this.ahead) return;
      const { game, now } = this.table.match;
      const { depth } = this.book.cursor;
      for (const turn of game.turns(depth)) this.enter(turn, turn.end < now.count || !now.state.midTurn);
    });
  }

  setNote(note: Note): void {
    const { count, path } = this.place;
    // Typing is undone as one edit.
    const kind = note.text === this.note.text ? undefined : `words ${path} ${count}`;
    this.alone(() => this.edit(path, (line) => line.setNote(count, note), this.place, kind));
  }

  /** Draws a shape, or takes it away if it is there in that colour. */
  toggleShape(shape: Shape): void {
    const { text, shapes } = this.note;
    const same = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
    const others = shapes.filter((other) => other !== same);
    this.setNote({ text, shapes: same?.colour === shape.colour ? others : [...others, shape] });
  }

  setMark(mark: TurnMark | null): void {
    const { turn, place } = this;
    if (turn) this.alone(() => this.edit(place.path, (line) => line.setMark(turn.start, mark), place));
  }

  /** Swaps this side line with the line that it left. */
  promote(): void {
    const { count, path } = this.place;
    const [outer, turn] = [path.slice(0, -1), path[path.length - 1]];
    if (turn) this.reshape(outer, (line) => withLinePromoted(line, ...turn, true), turn[0] + count);
  }

  /** Removes the turn that led here, and all after it. Its first side line takes its place. */
  remove(): void {
    const { turn, place } = this;
    const branch = place.path[place.path.length - 1];
    if (!turn) return;
    const { start, sideLines } = turn;
    if (sideLines) this.reshape(place.path, (line) => withLinePromoted(line, start, 0, false), start);
    else if (start > 0 || !branch) this.reshape(place.path, (line) => line.at(start), start);
    else this.reshape(place.path.slice(0, -1), (line) => line.setSideLine(...branch, null), branch[0]);
  }

  undo(): void {
    const last = this.undone.pop();
    if (!last) return;
    this.alone(() => {
      this.book.match.load(Game.fromRecord(last.record));
      this.book.show(last.count, last.path);
      this.follow("jump");
    });
  }

  /** The book and the board change each other, and neither must answer its own echo. */
  private alone(work: () => void): void {
    if (this.busy) return;
    this.busy = true;
    try {
      work();
    } catch (error) {
      this.refusals.emit(refusalOf(error));
      this.follow("jump");
    } finally {
      this.busy = false;
    }
    this.changes.emit();
  }

  private follow(transition: Transition): void {
    const { cursor } = this.book;
    const { match } = this.table;
    if (transition === "stay") return;
    if (transition !== "jump" && match.now.count === cursor.depth - 1) match.play(transition.step.notation);
    else match.load(cursor.copy());
  }

  private edit(path: Path, edit: LineEdit, next: Place, kind?: string): void {
    const { book, undone } = this;
    const before = { ...this.place, record: book.match.game.record(), kind };
    book.match.change("load", (game) => editLine(game, path, edit));
    book.show(next.count, next.path);
    if (!kind || kind !== undone[undone.length - 1]?.kind) undone.push(before);
    if (undone.length > MOST_UNDONE) undone.shift();
  }

  private reshape(path: Path, edit: LineEdit, count: number): void {
    this.alone(() => {
      this.edit(path, edit, { count, path });
      this.follow("jump");
    });
  }

  /** Takes the author's place to the end of one of the board's turns. */
  private enter(turn: Turn, complete: boolean): void {
    const { cursor } = this.book;
    const { game } = this.table.match;
    const { count, path } = this.place;
    const shift = cursor.depth - count;
    const playFrom = (line: Game, from: number): void => {
      for (const { notation } of game.history(from).slice(0, turn.end - from)) line.play(notation);
    };
    const atEnd = count === cursor.length;
    if (atEnd && !cursor.shown.state.outcome) {
      const { depth } = cursor;
      this.edit(path, (line) => playFrom(line, depth), { count: turn.end - shift, path });
      return;
    }
    if (!complete) return;
    // Play that goes on after a resignation repeats the last turn, as a side line, and the result stands.
    const first = (atEnd ? this.turn?.start : undefined) ?? turn.start - shift;
    const [outer, start] =
      first === 0 && path.length ? [path.slice(0, -1), path[path.length - 1]?.[0] ?? 0] : [path, first];
    const [from, reached] = [first + shift, borrow(game.at(turn.end), (then) => then.position())];
    const steps = turn.end - from;
    const leadsThere = (line: Game, end: number): boolean =>
      end <= line.stepCount() && borrow(line.at(end), (then) => then.position()) === reached;
    cursor.read((line) => {
      if (leadsThere(line, start + steps)) return this.book.show(start + steps, outer);
      if (line.stepCount() === 0) return this.edit([], () => game.at(turn.end), { count: turn.end, path: [] });
      const known = inSideLines(line, start, (lines) => lines.findIndex((other) => leadsThere(other, steps)));
      if (known >= 0) return this.book.show(steps, [...outer, [start, known]]);
      const place: Place = { count: steps, path: [...outer, [start, line.turns(start)[0]?.sideLines ?? 0]] };
      borrow(startingAt(game, from), (fresh) => {
        playFrom(fresh, from);
        this.edit(outer, (parent) => addSideLine(parent, start, fresh), place);
      });
    }, outer);
  }
}

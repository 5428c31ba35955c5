import * as wasm from "../../target/pkg/kharbga.js";
import { KharbgaError } from "./error.js";
import { load } from "./load.js";
import { plainOptions } from "./options.js";
import { splitThinkOptions, think } from "./think.js";
import type {
  House,
  OpeningWarning,
  Rules,
  SearchOptions,
  SearchResult,
  Side,
  State,
  Step,
  ThinkOptions,
  Turn,
} from "./types.js";

/** A game of Kharbga. A refused call throws a {@link KharbgaError} and changes nothing. */
export class Game {
  // Not a #private field, which frameworks that wrap objects in a proxy could not reach.
  private handle: wasm.Game | undefined;

  /** Starts from `position`, or from the empty board. */
  constructor(options?: { position?: string; rules?: Partial<Rules> }) {
    load();
    this.handle = new wasm.Game(plainOptions(options));
  }

  /** Reads the text of a `.kharbga` file. */
  static fromRecord(text: string): Game {
    load();
    return Game.holding(wasm.Game.fromRecord(text));
  }

  private static holding(handle: wasm.Game): Game {
    return Object.assign(Object.create(Game.prototype), { handle });
  }

  private get live(): wasm.Game {
    if (!this.handle) throw new KharbgaError("freed", "this game has been freed");
    return this.handle;
  }

  /** Places one dog. A turn places two. */
  place(house: House): Step {
    return this.live.place(house);
  }

  /** Steps a dog to a neighbouring house. If `state().chain` is then set, that dog must go on. */
  move(from: House, to: House): Step {
    return this.live.move(from, to);
  }

  /** The Defender gives up a sheltered dog, and asks for two. */
  sacrifice(house: House): Step {
    return this.live.sacrifice(house);
  }

  /** The Attacker answers a sacrifice with two spare dogs. */
  pay(first: House, second: House): Step {
    return this.live.pay(first, second);
  }

  /** Plays any one step from its text. */
  play(notation: string): Step {
    return this.live.play(notation);
  }

  /** Every legal next step, or those whose text names `house`; none once the game is over. */
  legalMoves(house?: House): Step[] {
    return this.live.legalMoves(house);
  }

  /** Takes back one step, or a resignation or agreed draw; false at the start. */
  undo(): boolean {
    return this.live.undo();
  }

  /** Ends the game as a loss for `side`. */
  resign(side: Side): void {
    this.live.resign(side);
  }

  /** Ends the game as a draw. */
  agreeDraw(): void {
    this.live.agreeDraw();
  }

  /** The board, whose turn it is and, once there is one, the outcome. */
  state(): State {
    return this.live.state();
  }

  /** The current position as text, such as `7/7/7/7/7/7/7 a place 0`. */
  position(): string {
    return this.live.position();
  }

  /** The position that the game began from. */
  startPosition(): string {
    return this.live.startPosition();
  }

  /** Every step played. Several comments on one step are joined by line breaks. */
  history(): (Step & { comment?: string })[] {
    return this.live.history();
  }

  /** The history cut into turns; the last may be unfinished. */
  turns(): Turn[] {
    return this.live.turns();
  }

  /** The players' own tags, without those that the game writes itself, such as `Result`. */
  tags(): Record<string, string> {
    return this.live.tags();
  }

  /** Sets a tag to one line of text, or with `null` removes it. */
  setTag(name: string, value: string | null): void {
    this.live.setTag(name, value);
  }

  /** The game as the text of a `.kharbga` file. */
  record(): string {
    return this.live.record();
  }

  /** An independent copy, history and all. */
  clone(): Game {
    return Game.holding(this.live.copy());
  }

  /** Counts the sequences of exactly `depth` legal steps. A count that would take many seconds is refused. */
  perft(depth: number): number {
    return this.live.perft(depth);
  }

  /** Quiet turns until a blockade is lost or else the game stalls; null with no limit, or once the game is over. */
  turnsLeft(): number | null {
    return this.live.turnsLeft();
  }

  /** While the Attacker is placing: a warning, if some house would throw the opening away. */
  openingWarning(): OpeningWarning | null {
    return this.live.openingWarning();
  }

  /** Finds a turn for the side to act, blocking until it has. The game is unchanged. */
  search(options?: SearchOptions): SearchResult {
    const plain = plainOptions(options);
    const search = new wasm.Search(this.live, plain);
    try {
      search.run(Number.POSITIVE_INFINITY);
      return search.result();
    } finally {
      search.free();
    }
  }

  /** Like {@link search}, in a worker where there can be one and in short slices elsewhere. */
  async think(options?: ThinkOptions): Promise<SearchResult> {
    const [search, control] = splitThinkOptions(plainOptions(options));
    this.live.checkSearch(search);
    return think({ position: this.position(), rules: this.state().rules, search: search as SearchOptions }, control);
  }

  /** Releases the game's memory now. Optional: the garbage collector does it otherwise. */
  free(): void {
    this.handle?.free();
    this.handle = undefined;
  }
}

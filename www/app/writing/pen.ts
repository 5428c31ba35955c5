// Drawing rings and arrows on the board: by two taps or key presses with a colour chosen, or by dragging a mouse.
import type { House, Shape } from "kharbga";
import type { KharbgaGame } from "kharbga/element";
import type { Study } from "../../play/study.js";
import { make } from "../../shared/dom.js";
import { SHAPE_COLOURS } from "../../shared/shapes.js";
import { words } from "../language.js";
import { button } from "../ui.js";

type Colour = Shape["colour"];

const RIGHT_BUTTON = 2;

export class Pen {
  /** With none, the board is played on. */
  colour: Colour | undefined;
  /** The first of the two taps. */
  from: House | undefined;
  readonly element = make("div", { class: "pens", role: "group", "aria-label": words().analysis.draw });
  private readonly buttons = new Map<Colour, HTMLButtonElement>();

  constructor(
    private readonly study: Study,
    board: KharbgaGame,
    private readonly changed: () => void,
  ) {
    for (const [colour, paint] of Object.entries(SHAPE_COLOURS) as [Colour, string][]) {
      const item = button(`pen-${colour}`, "↗", () => this.take(colour === this.colour ? undefined : colour), "pen");
      item.style.setProperty("--side", paint);
      item.setAttribute("aria-label", words().analysis.pens[colour]);
      item.setAttribute("aria-pressed", "false");
      item.title = words().analysis.pens[colour];
      this.buttons.set(colour, item);
      this.element.append(item);
    }
    board.addEventListener("kharbga-tap", ({ detail }) => this.colour && this.tap(detail.house));
    board.addEventListener("keydown", ({ key }) => key === "Escape" && this.colour && this.take(undefined));
    study.book.transitions.on(() => {
      this.from = undefined;
    });
    this.followMouse(board);
  }

  take(colour: Colour | undefined): void {
    const { study } = this;
    Object.assign(this, { colour, from: undefined });
    for (const [own, item] of this.buttons) item.setAttribute("aria-pressed", String(own === colour));
    study.table.readonly = Boolean(colour);
    study.table.redraw();
    this.changed();
  }

  private tap(house: House): void {
    const { from } = this;
    this.from = from ? undefined : house;
    if (from) this.draw(from, house);
    else this.changed();
  }

  private draw(from: House, to: House): void {
    // What is drawn on belongs in the book, so a line that was only being looked at is written down.
    this.study.keep();
    if (!this.study.ahead) this.study.toggleShape({ colour: this.colour ?? "G", from, to: to === from ? null : to });
  }

  private followMouse(board: KharbgaGame): void {
    const houseUnder = ({ clientX, clientY }: MouseEvent): House | undefined =>
      (board.shadowRoot?.elementFromPoint(clientX, clientY)?.getAttribute("data-house") ?? undefined) as
        | House
        | undefined;
    let pressed: House | undefined;
    board.addEventListener("contextmenu", (event) => houseUnder(event) && event.preventDefault());
    board.addEventListener("mousedown", (event) => {
      pressed = houseUnder(event);
    });
    board.addEventListener("mouseup", (event) => {
      const to = houseUnder(event);
      // A left click on one house is a tap.
      if (pressed && to && (event.button === RIGHT_BUTTON || (this.colour && to !== pressed))) this.draw(pressed, to);
      pressed = undefined;
    });
  }
}

// Draws a position. No ids, classes or styles, so that any number can stand in one page under any policy.
import { FILES, Geometry, type Point } from "../board/geometry.js";
import { addAllStrings } from "../element/strings/all.js";
import { type Strings, stringsFor } from "../element/strings/index.js";
import { type House, KharbgaError, type Shape, type State } from "../index.js";
import { SIDES } from "../shared/games.js";
import { arrowOutline, SHAPE_COLOURS } from "../shared/shapes.js";
import { type Attributes, escaped, tag } from "./markup.js";

export type Figure = { state: State; shapes: Shape[]; lang: string; caption: string };

/** Of the drawing, in each house. */
const UNITS = 40;
/** The light theme's. */
const COLOURS = { sand: "#e8cf9f", hollow: "#d8b981", ink: "#5f4420", attacker: "#bd3a26", defender: "#2563b0" };
/** A fan with three ribs, from a house's middle, so that shape tells the sides apart on paper. */
const SHELL = "m-5 13v-4l-9-7a14 15 0 0 1 28 0l-9 7v4zm5-2v-21m0 21l-8-17m8 17l8-17";
const CAPTION = { size: 14, leading: 19, letter: 7.4 };

const scaled = (length: number): number => Math.round(length * UNITS);
const at = ({ x, y }: Point): string => `${scaled(x)} ${scaled(y)}`;
const path = (d: string, attributes: Attributes): string => (d ? tag("path", { d, ...attributes }) : "");

/** The position in words. */
export function describe({ state, shapes, caption }: Figure, words: Strings): string {
  const list = (items: string[]): string => items.join(words.comma);
  const sentences = [
    words.board,
    ...SIDES.map((side) => words.sides[side] + words.colon + (list(state.dogs[side]) || words.empty)),
    ...shapes.map(({ colour, from, to }) => from + words.colon + words.shape(words.colours[colour], to)),
    ...(state.outcome ? [] : [words.toPlay(words.sides[state.turn])]),
  ];
  return `${caption} ${sentences.join(". ")}.`.trim();
}

/** SVG does not break lines, and nothing here can measure text, so lines are cut by their letters. */
function wrap(text: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(new RegExp(`\\S{1,${letters}}`, "gu")) ?? []) {
    const last = lines.pop();
    lines.push(...(!last ? [word] : last.length + word.length < letters ? [`${last} ${word}`] : [last, word]));
  }
  return lines;
}

function coordinates({ size, span }: Geometry, middle: (house: House) => Point): string {
  const files = [...FILES.slice(0, size)];
  const edge = scaled(span) - 4;
  const labels = files.flatMap((file, index) => {
    const { x, y } = middle(`${file}${index + 1}` as House);
    return [tag("text", { x: scaled(x), y: edge }, file), tag("text", { x: 8, y: scaled(y) + 4 }, String(index + 1))];
  });
  return tag("g", { "font-size": 11, fill: COLOURS.ink }, ...labels);
}

function drawn({ colour, from, to }: Shape, middle: (house: House) => Point): string {
  const d = to
    ? `M${arrowOutline(middle(from), middle(to)).map(at).join(" ")}`
    : `M${at(middle(from))}m-17 0a17 17 0 0 0 34 0 17 17 0 0 0-34 0`;
  return (
    path(d, { stroke: "#fff", "stroke-width": 6.5 }) + path(d, { stroke: SHAPE_COLOURS[colour], "stroke-width": 4 })
  );
}

export function svgOf(figure: Figure): string {
  const { state, shapes, lang, caption } = figure;
  addAllStrings();
  const [geometry, words] = [new Geometry(state.rules.size), stringsFor(lang)];
  const middle = (house: House): Point => {
    if (geometry.houses.includes(house)) return geometry.middleOf(house);
    throw new KharbgaError("off-board", `that house is off this board (${house})`, { house });
  };
  const onEach = (houses: House[], outline: string): string =>
    houses.map((house) => `M${at(middle(house))}${outline}`).join("");
  const discs = (houses: House[], stroke: string, width: number): string =>
    path(onEach(houses, "h.1"), { stroke, "stroke-width": width });

  const width = scaled(geometry.span);
  const lines = wrap(caption, Math.floor((width - 16) / CAPTION.letter));
  const height = width + (lines.length && lines.length * CAPTION.leading + 10);
  const direction = /^\P{L}*\p{Script=Arabic}/u.test(caption) ? "rtl" : undefined;
  const alternative = describe(figure, words);
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: "img",
      lang: words.language,
      "font-family": "system-ui,sans-serif",
      "text-anchor": "middle",
    },
    tag("title", {}, escaped(alternative)),
    tag("rect", { width, height, rx: 10, fill: COLOURS.sand }),
    coordinates(geometry, middle),
    tag(
      "g",
      { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" },
      discs(geometry.houses, COLOURS.hollow, 35),
      path(onEach(state.rules.safeCentre ? [geometry.centre] : [], "m-19-19h38v38h-38z"), { stroke: COLOURS.ink }),
      discs(state.dogs.attacker, COLOURS.attacker, 27),
      path(onEach(state.dogs.defender, SHELL), { fill: COLOURS.defender, stroke: "#dbe7f7" }),
      ...shapes.map((shape) => drawn(shape, middle)),
    ),
    ...lines.map((line, index) =>
      tag(
        "text",
        {
          x: width / 2,
          y: width + (index + 1) * CAPTION.leading,
          "font-size": CAPTION.size,
          fill: "#33261a",
          direction,
        },
        escaped(line),
      ),
    ),
  );
}

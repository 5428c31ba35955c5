// The entry point `kharbga/diagram`: a position as an SVG, with no DOM.
import { svgOf } from "./diagram/svg.js";
import { plainOptions } from "./engine/options.js";
import { readRuleSet, readShapes } from "./engine/text.js";
import { Game, KharbgaError, type Rules } from "./index.js";
import { borrow } from "./shared/games.js";

export type DiagramOptions = {
  position: string;
  /** Options, or rule-set text such as `seega 5x5`. */
  rules?: Partial<Rules> | string;
  /** Rings and arrows: `Gd4 Rc4d4`. */
  marks?: string;
  /** Of the text alternative: Arabic, French or, for any other, English. */
  lang?: string;
  /** Written under the board. */
  caption?: string;
};

const TEXTS = ["position", "marks", "lang", "caption"];

function checked(options: DiagramOptions): DiagramOptions {
  // An object of rules is copied here and checked by the engine; their text would be taken for a bad object.
  const given = plainOptions(options);
  if (typeof given?.position !== "string") throw new KharbgaError("invalid-argument", "a diagram needs a position");
  for (const [name, value] of Object.entries(given)) {
    if (name === "rules") continue;
    if (!TEXTS.includes(name))
      throw new KharbgaError("unknown-option", `"${name}": there is no such option`, { text: name });
    if (value !== undefined && typeof value !== "string")
      throw new KharbgaError("invalid-option", `"${name}": expected a string`, { text: name });
  }
  return { ...given, rules: given.rules ?? options.rules } as DiagramOptions;
}

/** A self-contained SVG, on one line, with a text alternative. Throws a `KharbgaError` for bad options. */
export function diagram(options: DiagramOptions): string {
  const { position, rules, marks = "", lang = "en", caption = "" } = checked(options);
  const game = new Game({ position, rules: typeof rules === "string" ? readRuleSet(rules) : rules });
  const state = borrow(game, () => game.state());
  return svgOf({ state, shapes: readShapes(marks), lang, caption });
}

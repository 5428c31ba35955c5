// The HTML that a blogger pastes. It has no blank line, at which Markdown would stop taking it for HTML.
import { escaped, tag } from "../../diagram/markup.js";
import { diagram } from "../../diagram.js";
import { stringsFor } from "../../element/strings/index.js";
import { readRuleSet, shapesText } from "../../engine/text.js";
import { Game, KharbgaError } from "../../index.js";
import { borrow, inSideLines } from "../../shared/games.js";

export const METHODS = ["script", "iframe"] as const;
export type Method = (typeof METHODS)[number];
/** The element's attributes. */
export type Embedding = Record<string, string>;

const FRAME_WIDTH = 420;
/** Heights, in pixels at that width. The page inside shrinks the board if they fall short. */
const FRAME = { diagram: 500, controls: 130, form: 70, caption: 50, moves: 240 };

/** The folder that an address names, or nothing if a reader's browser could not load the game from it. */
export function hostingFolder(address: string): string | undefined {
  try {
    const url = new URL(address.trim());
    if (!/^https?:$/.test(url.protocol) || url.username || url.password || /\s/.test(address.trim())) return undefined;
    // People paste the address of a page or of the script as often as the folder's.
    return url.origin + url.pathname.replace(/\/[^/]*\.(html?|js)$/, "/").replace(/\/?$/, "/");
  } catch {
    return undefined;
  }
}

function lineMarkup(line: Game, from = 0): string {
  const parts: string[] = [];
  let run: string[] = [];
  let previous = 0;
  const interrupt = (markup: string): void => {
    if (run.length) parts.push(tag("p", { dir: "ltr" }, tag("b", {}, escaped(run.join(" ")))));
    parts.push(markup);
    [run, previous] = [[], 0];
  };
  const say = (count: number): void => {
    const { text } = line.note(count);
    if (text) interrupt(paragraphOf(text));
  };
  if (from === 0) say(0);
  for (const { side, number, notation, mark, start, end, sideLines } of line.turns(from)) {
    run.push(`${number === previous ? "" : `${number}${side === "attacker" ? "." : "…"} `}${notation}${mark ?? ""}`);
    previous = number;
    for (let count = start + 1; count <= end; count++) say(count);
    if (sideLines)
      interrupt(
        inSideLines(line, start, (lines) => lines.map((inner) => tag("blockquote", {}, lineMarkup(inner))).join("")),
      );
  }
  interrupt("");
  return parts.join("");
}

function paragraphOf(text: string): string {
  return text && tag("p", { dir: "auto" }, text.split("\n").map(escaped).join("<br>"));
}

/** What stands in for the element where it cannot run. Throws whatever the element would refuse. */
function fallback(attributes: Embedding): string {
  const { position, rules, record = "", marks = "", caption = "", lang = "en", start = "0" } = attributes;
  const exercise = "exercise" in attributes;
  return borrow(Game.fromRecord(record, { position, rules: rules ? readRuleSet(rules) : undefined }), (game) => {
    const last = game.stepCount();
    const count = start === "end" ? last : Number(start);
    if (!Number.isInteger(count) || count < 0 || count > last - Number(exercise))
      throw new KharbgaError("invalid-option", "start lies outside the record", { text: `start="${start}"` });
    const { text, shapes } = game.note(count);
    const board = borrow(game.at(count), (then) =>
      diagram({
        position: then.position(),
        rules: then.state().rules,
        marks: `${marks} ${shapesText(shapes)}`.trim(),
        lang,
      }),
    );
    const { controls, exercise: t, sides } = stringsFor(lang);
    if (!exercise) return board + paragraphOf(caption) + lineMarkup(game);
    const task = t.find(sides[game.history(count)[0]?.side ?? "attacker"]);
    const solution = borrow(game.clone(), (copy) => {
      copy.setComment(0, null);
      return tag("details", {}, tag("summary", {}, escaped(controls.solution)), lineMarkup(copy, count));
    });
    return board + [caption, task, text].map(paragraphOf).join("") + solution;
  });
}

function frameHeight(attributes: Embedding): number {
  const has = (name: string): boolean => name in attributes;
  const playable = !has("readonly") && !has("exercise");
  const parts = { controls: playable || has("record"), form: playable, caption: has("caption"), moves: has("moves") };
  return Object.entries(parts).reduce(
    (height, [name, present]) => height + (present ? FRAME[name as keyof typeof parts] : 0),
    FRAME.diagram,
  );
}

/** The snippet less its script. `folder` is where the site is hosted. Throws a `KharbgaError` if the attributes do not make a board. */
export function boardMarkup(method: Method, folder: string, attributes: Embedding): string {
  const standIn = fallback(attributes);
  if (method === "script") {
    const element = tag("kharbga-game", attributes, tag("div", { slot: "fallback" }, standIn));
    // Markdown knows `div` for a block, and an unknown tag only if it has a line to itself.
    return tag("div", {}, element);
  }
  const { board } = stringsFor(attributes.lang ?? "en");
  const frame = tag("iframe", {
    src: `${folder}embed.html#${new URLSearchParams(attributes)}`,
    title: attributes.caption ?? board,
    width: FRAME_WIDTH,
    height: frameHeight(attributes),
    loading: "lazy",
    style: "border:0;max-width:100%",
  });
  // No browser shows what an iframe holds, and nothing can tell whether it loaded: so beside it, folded.
  return tag("div", {}, frame, tag("details", {}, tag("summary", {}, escaped(board)), standIn));
}

export function snippet(method: Method, folder: string, attributes: Embedding): string {
  const script = method === "script" ? `${tag("script", { src: `${folder}kharbga.js`, defer: "" })}\n` : "";
  return script + boardMarkup(method, folder, attributes);
}

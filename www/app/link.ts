// A whole game in a link's fragment. docs/formats.md has the layout, which is fixed for good.
import { deflateSync, inflateSync } from "fflate";
import { Game, type House } from "kharbga";
import { briefTags, gameFromParts, type Sketch } from "../engine/text.js";

/** A link has the version of its record's format, so that an older release knows that it cannot read it. */
const VERSIONS = ["1", "2"];
const [STEPS, DEFLATED] = ["s", "z"];
const CHECK_LENGTH = 8;
const LONGEST_RECORD = 1_000_000;

// The bytes of the steps. A move is its dog's house times four, plus its direction.
const DIRECTIONS = [1, -1, 7, -7];
const PLACE = 196;
const SACRIFICE = 245;
const PAY = 246;
const STOP = 247;
/** Never part of UTF-8. */
const END_OF_TAGS = 255;

export class LinkError extends Error {
  constructor(readonly fault: "damaged" | "newer") {
    super(`the link is ${fault}`);
  }
}

const indexOf = (house: House): number => (house.charCodeAt(0) - 97) * 7 + Number(house[1]) - 1;
const houseAt = (index = -1): House => `${"abcdefg"[Math.floor(index / 7)]}${(index % 7) + 1}` as House;

/** CRC-32, as zip has it, in hexadecimal. Messengers trim punctuation from a link's end, so this goes last. */
function checksum(text: string): string {
  let crc = -1;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(CHECK_LENGTH, "0");
}

function stepBytes(step: Sketch): number[] {
  if (step.kind === "move") return [4 * indexOf(step.from) + DIRECTIONS.indexOf(indexOf(step.to) - indexOf(step.from))];
  if (step.kind === "stop") return [STOP];
  if (step.kind === "pay") return [PAY, ...step.houses.map(indexOf)];
  return step.kind === "place" ? [PLACE + indexOf(step.house)] : [SACRIFICE, indexOf(step.house)];
}

function stepsIn(bytes: Uint8Array): Sketch[] {
  const steps: Sketch[] = [];
  for (let at = 0; at < bytes.length; ) {
    const byte = bytes[at++] as number;
    const [from, direction] = [byte >> 2, DIRECTIONS[byte & 3] as number];
    if (byte < PLACE) steps.push({ kind: "move", from: houseAt(from), to: houseAt(from + direction) });
    else if (byte === STOP) steps.push({ kind: "stop" });
    else if (byte === SACRIFICE) steps.push({ kind: "sacrifice", house: houseAt(bytes[at++]) });
    else if (byte === PAY) steps.push({ kind: "pay", houses: [houseAt(bytes[at++]), houseAt(bytes[at++])] });
    else steps.push({ kind: "place", house: houseAt(byte - PLACE) });
  }
  return steps;
}

/** The part of a link after `#g=`. */
export function encodeGame(game: Game): string {
  const { format, text: tags } = briefTags(game);
  const history = game.history();
  const commented = game.comment(0) !== null || history.some((step) => step.comment !== undefined);
  const text = new TextEncoder().encode(commented ? game.record() : tags);
  const bytes = commented ? deflateSync(text, { level: 9 }) : [...text, END_OF_TAGS, ...history.flatMap(stepBytes)];
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code =
    format + (commented ? DEFLATED : STEPS) + base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  return code + checksum(code);
}

export function decodeGame(code: string): Game {
  const content = code.slice(0, -CHECK_LENGTH);
  if (!/^[\w-]{2,}$/.test(content) || checksum(content) !== code.slice(-CHECK_LENGTH)) throw new LinkError("damaged");
  const [version, kind] = content;
  if (!VERSIONS.includes(version ?? "") || (kind !== STEPS && kind !== DEFLATED)) throw new LinkError("newer");
  try {
    const binary = atob(content.slice(2).replace(/-/g, "+").replace(/_/g, "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const text = (part: Uint8Array): string => new TextDecoder("utf-8", { fatal: true }).decode(part);
    // One byte more than a record may have, so that a longer one is refused rather than cut.
    if (kind === DEFLATED)
      return Game.fromRecord(text(inflateSync(bytes, { out: new Uint8Array(LONGEST_RECORD + 1) })));
    const end = bytes.indexOf(END_OF_TAGS);
    return gameFromParts(text(bytes.subarray(0, end)), stepsIn(bytes.subarray(end + 1)));
  } catch {
    throw new LinkError("damaged");
  }
}

/** The part after `#g=`, if the text is a link. */
export function codeIn(text: string): string | undefined {
  return /^\s*[^\s#]*#g=(\S*)\s*$/.exec(text)?.[1];
}

export function linkTo(game: Game): string {
  return `${location.href.split("#")[0]}#g=${encodeGame(game)}`;
}

// A whole game as a link's code. docs/formats.md has the layout, which is fixed for good.
import { deflateSync } from "fflate";
import { briefTags, gameFromParts, type Sketch } from "../engine/text.js";
import { Game, type House } from "../index.js";
import { isAnnotated } from "../shared/games.js";
import { inflate, pack, textOf, unpack, utf8 } from "./code.js";

// The bytes of the steps. A move is its dog's house times four, plus its direction.
const DIRECTIONS = [1, -1, 7, -7];
const PLACE = 196;
const SACRIFICE = 245;
const PAY = 246;
const STOP = 247;
/** Never part of UTF-8. */
const END_OF_TAGS = 255;

const indexOf = (house: House): number => (house.charCodeAt(0) - 97) * 7 + Number(house[1]) - 1;
const houseAt = (index = -1): House => `${"abcdefg"[Math.floor(index / 7)]}${(index % 7) + 1}` as House;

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

/** The tags and the steps, without comments. */
export function gameBytes(game: Game): Uint8Array {
  return Uint8Array.from([...utf8(briefTags(game).text), END_OF_TAGS, ...game.history().flatMap(stepBytes)]);
}

export function gameFromBytes(bytes: Uint8Array): Game {
  const end = bytes.indexOf(END_OF_TAGS);
  return gameFromParts(textOf(bytes.subarray(0, end)), stepsIn(bytes.subarray(end + 1)));
}

/** A code has the version of its record's format, so that an older release knows that it cannot read it. */
export function encodeGame(game: Game): string {
  const version = String(briefTags(game).format);
  if (!isAnnotated(game)) return pack({ version, kind: "s", bytes: gameBytes(game) });
  return pack({ version, kind: "z", bytes: deflateSync(utf8(game.record()), { level: 9 }) });
}

export function decodeGame(code: string): Game {
  const deflated = (bytes: Uint8Array): Game => Game.fromRecord(textOf(inflate(bytes)));
  return unpack(code, { "1s": gameFromBytes, "2s": gameFromBytes, "1z": deflated, "2z": deflated });
}

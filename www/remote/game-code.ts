// A whole game as a link's code. docs/formats.md has the layout, which is fixed for good.
import { deflateSync } from "fflate";
import { gameBytes, gameFromBytes, linkFormat, linkRecord } from "../engine/text.js";
import { Game } from "../index.js";
import { isAnnotated } from "../shared/games.js";
import { inflate, pack, textOf, unpack, utf8 } from "./code.js";

/** A code has the version of the first format that holds its game, so that an older release knows that it cannot read it. */
export function encodeGame(game: Game): string {
  const version = String(linkFormat(game));
  if (!isAnnotated(game)) return pack({ version, kind: "s", bytes: gameBytes(game) });
  return pack({ version, kind: "z", bytes: deflateSync(utf8(linkRecord(game)), { level: 9 }) });
}

export function decodeGame(code: string): Game {
  const deflated = (bytes: Uint8Array): Game => Game.fromRecord(textOf(inflate(bytes)));
  return unpack(code, { "1s": gameFromBytes, "2s": gameFromBytes, "1z": deflated, "2z": deflated });
}

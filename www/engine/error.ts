import type { EngineErrorCode, ErrorDetail, ErrorFields, House } from "./results.js";

/** One for each rule that can be broken and each kind of bad input. Those listed here arise outside the engine. */
export type ErrorCode =
  | EngineErrorCode
  | "player-failed"
  | "player-illegal"
  | "player-silent"
  | "freed"
  | "out-of-memory"
  | "wasm-blocked"
  | "unsupported-browser";

/** A refused call. The game is unchanged and still usable. */
export class KharbgaError extends Error {
  override name = "KharbgaError";
  code: ErrorCode;
  /** The house that the refusal is about. */
  declare house?: House;
  /** The line of the record, counted from one. */
  declare line?: number;
  /** The text at fault, or the name of the option; 80 characters at most. */
  declare text?: string;
  declare detail?: ErrorDetail;

  constructor(code: ErrorCode, message: string, details?: ErrorFields) {
    super(message);
    this.code = code;
    // WebKit gives every error a `line` of its own: the script's.
    delete this.line;
    Object.assign(this, details);
  }
}

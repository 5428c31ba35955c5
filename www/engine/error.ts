import type { ErrorDetail, House } from "./types.js";

/** One for each rule that can be broken and each kind of bad input. */
export type ErrorCode =
  | "game-over"
  | "centre-reserved"
  | "house-occupied"
  | "off-board"
  | "not-beside-centre"
  | "placement-over"
  | "placement-unfinished"
  | "no-dog"
  | "enemy-dog"
  | "not-adjacent"
  | "chain-unfinished"
  | "opening-shuts-in"
  | "quiet-shuts-in"
  | "must-reopen"
  | "no-chain"
  | "no-sacrifice"
  | "defender-only"
  | "not-sheltered"
  | "no-spare-dogs"
  | "payment-due"
  | "no-payment-due"
  | "not-spare"
  | "same-dog-twice"
  | "count-refused"
  | "invalid-house"
  | "invalid-step"
  | "invalid-argument"
  | "invalid-option"
  | "unknown-option"
  | "invalid-board"
  | "invalid-position"
  | "ambiguous-position"
  | "too-many-dogs"
  | "empty-battle"
  | "wrong-size"
  | "wrong-phase"
  | "wrong-side"
  | "wrong-dog-count"
  | "wrong-quiet-count"
  | "impossible-chain"
  | "defender-shut-in"
  | "attacker-shut-in"
  | "invalid-tag"
  | "reserved-tag"
  | "duplicate-tag"
  | "misplaced-tag"
  | "unsupported-format"
  | "unclosed-comment"
  | "invalid-mark"
  | "invalid-side-line"
  | "unclosed-side-line"
  | "nested-too-deep"
  | "invalid-shape"
  | "turn-overrun"
  | "turn-unfinished"
  | "invalid-result"
  | "result-mismatch"
  | "text-after-result"
  | "text-too-long"
  | "too-many-steps"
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

  constructor(
    code: ErrorCode,
    message: string,
    details?: { house?: House; line?: number; text?: string; detail?: ErrorDetail },
  ) {
    super(message);
    this.code = code;
    // WebKit gives every error a `line` of its own: the script's.
    delete this.line;
    Object.assign(this, details);
  }
}

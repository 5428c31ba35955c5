// Edits to a module in wasm-opt's text form, each of which leaves what it does unchanged and makes it pack smaller.

/** @type {Record<string, string>} */
const ESCAPES = { t: "\t", n: "\n", r: "\r" };

/** A function's first line, its name, and the lines of its body. */
const FUNCTION = /^( \(func \$"?(\S+).*)\r?\n(?: {2}.*\r?\n)+/gm;

/**
 * Functions that can be a bare trap. A panic ends in one anyway, after wording a message that nothing prints.
 * Only such messages use the standard library's way of writing a number: the engine has `Decimal`.
 * js-sys keeps its ways of calling a Rust closure in the table, though none is ever given to JavaScript.
 */
const TRAPS =
  /^core[^:]*::panicking::|::panicking::.*Payload|^<usize\S*::Display>::fmt|^wasm_bindgen::convert::closures::_::invoke/;

/** @param {string} text
 * @returns {string} */
export function withBareTraps(text) {
  return text.replace(FUNCTION, (whole, head, name) => (TRAPS.test(name) ? `${head} (unreachable)` : whole));
}

/** The standard library's way of writing a string, as far as its test for a width or a precision. */
const UNTIL_PADDING =
  /^ \(func \S+fmt::Formatter>::pad .*\r?\n(?: {2}.*\r?\n)*? +\(i32\.const 402653184\)(?:\s+\)){3}/m;

/** No text of the engine's has a width or a precision, so the code for them can go.
 * @param {string} text
 * @returns {string} */
export function withoutPadding(text) {
  return text.replace(UNTIL_PADDING, "$& (unreachable)");
}

/** Blanks the places that panics would have named: four words, for a path's address and length, a line and a column.
 * @param {string} text
 * @returns {string} */
export function withoutPanicLocations(text) {
  return text.replace(/(?<=^ \(data \$\.rodata \(i32\.const (\d+)\) ").*(?="\))/m, (escaped, address) => {
    const characters = escaped.replace(/\\([\da-f]{2}|.)/g, (_, code) =>
      code.length === 2 ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[code] ?? code),
    );
    const [data, blanked] = [0, 1].map(() => Buffer.from(characters, "latin1"));
    for (let at = 0; at + 16 <= data.length; at += 4) {
      const start = data.readUint32LE(at) - address;
      const end = start + data.readUint32LE(at + 4);
      if (start >= 0 && /^[\w/\\.-]+\.rs\0$/.test(data.toString("latin1", start, end + 1)))
        blanked.fill(0, start, end).fill(0, at, at + 16);
    }
    return blanked.toString("hex").replace(/../g, "\\$&");
  });
}

// Strings to and from WebAssembly, without TextEncoder and TextDecoder: test environments such as jsdom lack them.

/** Half a surrogate pair becomes U+FFFD, since Rust may be given only valid UTF-8. */
export function encode(text: string): Uint8Array {
  const bytes = new Uint8Array(3 * text.length);
  let length = 0;
  for (const character of text) {
    const given = character.codePointAt(0) as number;
    const point = given >> 11 === 27 ? 0xfffd : given;
    let more = +(point > 0x7f) + +(point > 0x7ff) + +(point > 0xffff);
    bytes[length++] = (more && 0xf80 >> more) | (point >> (6 * more));
    while (more--) bytes[length++] = 0x80 | ((point >> (6 * more)) & 63);
  }
  return bytes.subarray(0, length);
}

/** The bytes from `at` to `end` come from a Rust string, and so are valid. */
export function decode(bytes: Uint8Array, at: number, end: number): string {
  let text = "";
  while (at < end) {
    const first = bytes[at++] as number;
    let more = +(first > 0xbf) + +(first > 0xdf) + +(first > 0xef);
    let point = first & (0x7f >> more);
    while (more--) point = (point << 6) | ((bytes[at++] as number) & 63);
    text += String.fromCodePoint(point);
  }
  return text;
}

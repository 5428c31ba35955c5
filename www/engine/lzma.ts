// Unpacks the WebAssembly module. LZMA makes the script 15 kB smaller than gzip alone, and the smallest library
// found would add 14 kB back. This reads only what the build writes: a known size, and lc=3, lp=0, pb=2.

const HEADER_BYTES = 13;
/** States from here on follow a match rather than a literal. */
const AFTER_MATCH = 7;

/** Probabilities out of 2048 that the next bit is zero, each learning as it is used. */
function model(size: number): Uint16Array {
  return new Uint16Array(size).fill(1024);
}

class RangeDecoder {
  private range = 0xffffffff;
  private code = 0;
  private next = HEADER_BYTES;

  constructor(private readonly input: string) {
    for (let byte = 0; byte < 5; byte++) this.shiftIn();
  }

  private shiftIn(): void {
    this.code = ((this.code << 8) | this.input.charCodeAt(this.next++)) >>> 0;
  }

  private refill(): void {
    if (this.range >= 1 << 24) return;
    this.range = (this.range << 8) >>> 0;
    this.shiftIn();
  }

  bit(probabilities: Uint16Array, index: number): number {
    const zero = probabilities[index] as number;
    const bound = (this.range >>> 11) * zero;
    const bit = this.code < bound ? 0 : 1;
    this.range = bit ? this.range - bound : bound;
    this.code -= bit * bound;
    probabilities[index] = bit ? zero - (zero >> 5) : zero + ((2048 - zero) >> 5);
    this.refill();
    return bit;
  }

  /** Bits that no model predicts. */
  evenBits(count: number): number {
    let value = 0;
    for (let index = 0; index < count; index++) {
      this.range >>>= 1;
      const bit = this.code < this.range ? 0 : 1;
      this.code -= bit * this.range;
      value = 2 * value + bit;
      this.refill();
    }
    return value;
  }

  /** A number whose bits are each predicted from those before, highest first unless `reversed`. */
  tree(probabilities: Uint16Array, offset: number, bits: number, reversed = false): number {
    let [node, lowFirst] = [1, 0];
    for (let index = 0; index < bits; index++) {
      const bit = this.bit(probabilities, offset + node);
      node = 2 * node + bit;
      lowFirst |= bit << index;
    }
    return reversed ? lowFirst : node - (1 << bits);
  }

  /** A match's length, less the shortest. */
  length(probabilities: Uint16Array, alignment: number): number {
    if (!this.bit(probabilities, 0)) return this.tree(probabilities, 8 + 8 * alignment, 3);
    if (!this.bit(probabilities, 1)) return 8 + this.tree(probabilities, 40 + 8 * alignment, 3);
    return 16 + this.tree(probabilities, 72, 8);
  }

  /** A byte. After a match, `expected` is the byte that would have continued it, which guides the first bits. */
  literal(probabilities: Uint16Array, offset: number, expected?: number): number {
    let [node, guided] = [1, expected !== undefined];
    for (let shift = 7; shift >= 0; shift--) {
      const guess = ((expected ?? 0) >> shift) & 1;
      const bit = this.bit(probabilities, offset + node + (guided ? (1 + guess) << 8 : 0));
      guided &&= bit === guess;
      node = 2 * node + bit;
    }
    return node - 256;
  }
}

/** `packed` has one byte in each character, as `atob` gives it. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array([7, 6, 5].reduce((size, index) => 256 * size + packed.charCodeAt(index), 0));
  const input = new RangeDecoder(packed);
  const [literals, isMatch, isRepeat, isLong] = [model(8 * 768), model(48), model(48), model(48)];
  const [lengths, repeatLengths, slots, middleBits, lowBits] = [
    model(328),
    model(328),
    model(256),
    model(128),
    model(16),
  ];
  /** The last four distances, each less one, the latest first. */
  const recent = [0, 0, 0, 0];

  const newDistance = (length: number): number => {
    const slot = input.tree(slots, 64 * Math.min(length, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return base + input.tree(middleBits, base - slot, bits, true);
    return base + 16 * input.evenBits(bits - 4) + input.tree(lowBits, 0, 4, true);
  };

  for (let [at, state] = [0, 0]; at < out.length; ) {
    const alignment = at & 3;
    const matched = state >= AFTER_MATCH;
    if (!input.bit(isMatch, 4 * state + alignment)) {
      const expected = matched ? out[at - (recent[0] as number) - 1] : undefined;
      out[at] = input.literal(literals, 768 * ((out[at - 1] ?? 0) >> 5), expected);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let length = 1;
    if (input.bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && input.bit(isRepeat, 12 * (age + 1) + state)) age++;
      recent.unshift(...recent.splice(age, 1));
      const long = age > 0 || input.bit(isLong, 4 * state + alignment);
      if (long) length = 2 + input.length(repeatLengths, alignment);
      state = matched ? 11 : long ? 8 : 9;
    } else {
      length = 2 + input.length(lengths, alignment);
      recent.pop();
      recent.unshift(newDistance(length - 2));
      state = matched ? 10 : 7;
    }
    for (const end = at + length; at < end; at++) out[at] = out[at - (recent[0] as number) - 1] as number;
  }
  return out;
}

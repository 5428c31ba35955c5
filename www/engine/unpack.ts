// Unpacks the WebAssembly module with a second, tiny one, built from packer/. In JavaScript the same work is too slow.
import unpacker from "built:unpacker";

type Unpacker = { memory: WebAssembly.Memory; buffer(): number; unpack(): number };

function write(base64: string, bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.subarray(0, text.length);
}

const unpackerBytes = (): Uint8Array<ArrayBuffer> => write(unpacker, new Uint8Array(unpacker.length));

function unpackWith({ exports }: WebAssembly.Instance, base64: string): Uint8Array<ArrayBuffer> {
  const { memory, buffer, unpack: run } = exports as Unpacker;
  const bytes = new Uint8Array(memory.buffer, buffer());
  write(base64, bytes);
  return bytes.subarray(0, run());
}

export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  return unpackWith(new WebAssembly.Instance(new WebAssembly.Module(unpackerBytes())), base64);
}

/** For where nothing may be compiled synchronously. */
export async function unpackLater(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  return unpackWith((await WebAssembly.instantiate(unpackerBytes())).instance, base64);
}

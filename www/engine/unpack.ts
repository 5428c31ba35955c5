// Unpacks the WebAssembly module with a second, tiny one, built from packer/. In JavaScript the same work is too slow.
import unpacker from "built:unpacker";

type Unpacker = { memory: WebAssembly.Memory; buffer(): number; unpack(): number };

function write(base64: string, bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.subarray(0, text.length);
}

/** Synchronous everywhere: old Chrome refuses that only for modules of over 4 kB. */
export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const module = new WebAssembly.Module(write(unpacker, new Uint8Array(4096)));
  const { memory, buffer, unpack: run } = new WebAssembly.Instance(module).exports as Unpacker;
  const bytes = new Uint8Array(memory.buffer, buffer());
  write(base64, bytes);
  return bytes.subarray(0, run());
}

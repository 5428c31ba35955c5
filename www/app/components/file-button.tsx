import type { VNode } from "preact";
import { readText } from "../files/read.js";

/** `onRead` gets null for a file in an encoding that cannot be read. */
type Props = { name: string; label: string; onRead(text: string | null): void };

export function FileButton({ name, label, onRead }: Props): VNode {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const text = await readText(file);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    onRead(text);
  };
  return (
    <label class="button">
      {label}
      <input type="file" name={name} class="spoken" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

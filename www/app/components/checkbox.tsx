import type { VNode } from "preact";

type Props = { name: string; label: string; checked: boolean; onChange(checked: boolean): void };

export function Checkbox({ name, label, checked, onChange }: Props): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

import type { VNode } from "preact";
import { Field } from "./field.js";

type Props<T> = {
  name: string;
  label: string;
  values: readonly T[];
  text(value: T): string;
  value: T;
  onChange(value: T): void;
  /** The language of an option's text, if it is not the page's. */
  lang?(value: T): string;
};

export function Select<T extends string | number | boolean>(props: Props<T>): VNode {
  const { name, label, values, text, value, onChange, lang } = props;
  return (
    <Field label={label}>
      <select
        name={name}
        value={String(value)}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex] as T)}
      >
        {values.map((option) => (
          <option key={String(option)} value={String(option)} lang={lang?.(option)}>
            {text(option)}
          </option>
        ))}
      </select>
    </Field>
  );
}

import type { VNode } from "preact";
import { Checkbox } from "../components/checkbox.js";
import { CodeBox } from "../components/code-box.js";
import { Field } from "../components/field.js";
import { moreWords } from "../more-words.js";
import type { Form, TextName } from "./embed-form.js";

export type FormProps = { form: Form; onChange(part: Partial<Form>): void };

/** One field of the form that is typed or ticked. */
export function EmbedField({
  name,
  form,
  onChange,
}: FormProps & { name: TextName | "moves" | "verdict" | "cdn" }): VNode {
  const label = moreWords().embed[name];
  const value = form[name];
  if (typeof value === "boolean")
    return <Checkbox name={name} label={label} checked={value} onChange={(checked) => onChange({ [name]: checked })} />;
  const onInput = ({ target }: Event): void => onChange({ [name]: (target as HTMLInputElement).value });
  const typed = { name, value, onInput };
  return (
    <Field label={label}>
      {name === "record" ? (
        <CodeBox rows={5} {...typed} />
      ) : name === "caption" ? (
        <input dir="auto" {...typed} />
      ) : (
        <input dir="ltr" spellcheck={false} autocapitalize="off" {...typed} />
      )}
    </Field>
  );
}

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { copyText } from "../clipboard.js";
import { words } from "../language.js";
import type { Delivery } from "../link.js";
import { Button } from "./button.js";
import { Field } from "./field.js";
import { Notice } from "./notice.js";

type Props = {
  name: string;
  label: string;
  text: string;
  /** Stands above the box. It may send the text in another way, and `report` what came of that. */
  above?(report: (how: Delivery) => void): ComponentChildren;
};

/** A box of text to copy. Where the clipboard is withheld, the text is left selected. */
export function CopyBox({ name, label, text, above }: Props): VNode {
  const t = words();
  const box = useRef<HTMLTextAreaElement>(null);
  const sent = useSignal<{ text: string; how: Delivery } | undefined>(undefined);
  const report = (how: Delivery): void => {
    sent.value = { text, how };
    if (how !== "by-hand") return;
    box.current?.focus();
    box.current?.setSelectionRange(0, text.length);
  };
  const copy = async (): Promise<void> => report((await copyText(text)) ? "copied" : "by-hand");
  const how = sent.value?.text === text && sent.value.how;
  return (
    <>
      {above?.(report)}
      <div class="stack">
        <Field label={label}>
          <textarea ref={box} name={name} readOnly dir="ltr" rows={4} value={text} />
        </Field>
        <div class="row">
          <Button action={`copy-${name}`} kind="primary" onClick={copy}>
            {t.copy}
          </Button>
          <Notice kind="status">{how === "copied" ? t.copied : how === "by-hand" && t.copyByHand}</Notice>
        </div>
      </div>
    </>
  );
}

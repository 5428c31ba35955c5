import type { ComponentProps, VNode } from "preact";

/** A box for records, links and addresses, which a phone must not correct. */
export function CodeBox(props: ComponentProps<"textarea">): VNode {
  return <textarea dir="ltr" spellcheck={false} autocapitalize="off" {...props} />;
}

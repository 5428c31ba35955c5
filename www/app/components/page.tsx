import type { ComponentChildren, VNode } from "preact";
import { Title } from "./title.js";

type Props = { title: string; broad?: boolean; children?: ComponentChildren };

/** A screen of text and controls. */
export function Page({ title, broad, children }: Props): VNode {
  return (
    <section class={broad ? "page stack broad" : "page stack"}>
      <Title text={title} />
      {children}
    </section>
  );
}

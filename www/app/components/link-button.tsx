import type { ComponentChildren, VNode } from "preact";
import { go } from "../history.js";

type Props = {
  href: string;
  kind?: string;
  /** The key of the saved game that `href` shows. */
  entry?: string;
  onClick?(): void;
  children: ComponentChildren;
};

export function LinkButton({ href, kind = "", entry, onClick, children }: Props): VNode {
  const follow = (event: MouseEvent): void => {
    onClick?.();
    // With a key held the browser opens another tab, which gets the plain address.
    if (!entry || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href, entry);
  };
  return (
    <a href={href} class={`button ${kind}`} onClick={follow}>
      {children}
    </a>
  );
}

import type { VNode } from "preact";
import { LinkButton } from "../components/link-button.js";
import { Tick } from "./tick.js";

type Props = { href: string; text: string; done: boolean; kind?: string };

/** A link to a lesson or a puzzle, ticked if it is done. */
export function Tile({ href, text, done, kind }: Props): VNode {
  return (
    <LinkButton href={href} kind={done ? "done" : kind}>
      {text}
      {done && <Tick />}
    </LinkButton>
  );
}

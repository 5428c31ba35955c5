import type { VNode } from "preact";
import { address } from "../addresses.js";
import { words } from "../language.js";
import { LinkButton } from "./link-button.js";

export function BackToGame({ kind }: { kind?: "primary" }): VNode {
  return (
    <LinkButton href={address.play} kind={kind}>
      {words().backToGame}
    </LinkButton>
  );
}

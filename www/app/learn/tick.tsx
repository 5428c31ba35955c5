import type { VNode } from "preact";
import { Icon } from "../components/icon.js";
import { words } from "../language.js";

export function Tick(): VNode {
  return (
    <>
      <Icon name="done" />
      <span class="spoken">{words().learn.done}</span>
    </>
  );
}

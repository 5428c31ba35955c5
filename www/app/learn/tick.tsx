import type { VNode } from "preact";
import { Icon } from "../components/icon.js";
import { moreWords } from "../more-words.js";

export function Tick(): VNode {
  return (
    <>
      <Icon name="done" />
      <span class="spoken">{moreWords().learn.done}</span>
    </>
  );
}

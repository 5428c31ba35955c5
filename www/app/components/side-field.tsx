import type { Side } from "kharbga";
import type { VNode } from "preact";
import { SIDES } from "../../shared/games.js";
import { boardWords } from "../language.js";
import { Select } from "./select.js";

export function SideField(props: { value: Side; onChange(side: Side): void }): VNode {
  const t = boardWords();
  return <Select name="side" label={t.yourSide} values={SIDES} text={(side) => t.sideChoices[side]} {...props} />;
}

import type { Side } from "kharbga";
import type { VNode } from "preact";
import { SIDES } from "../../shared/games.js";
import { boardWords, words } from "../language.js";
import { RadioCards } from "./radio-cards.js";

export function SideCards(props: { value: Side; onChange(side: Side): void }): VNode {
  const { yourSide, sides } = boardWords();
  const cards = SIDES.map((value) => ({ value, name: sides[value], line: words().sideLines[value] }));
  return <RadioCards name="side" legend={yourSide} cards={cards} {...props} />;
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isolateName } from "../../shared/plural.js";
import { address } from "../addresses.js";
import { LinkButton } from "../components/link-button.js";
import { words } from "../language.js";
import { moreWords } from "../more-words.js";
import type { Summary } from "../state/summary.js";
import { namesText, resultText } from "./words.js";

/** The games of a file of several. */
export function GameLinks({ games }: { games: Summary[] }): VNode {
  const t = words();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector("a")?.focus(), [games]);
  const facts = (game: Summary): string =>
    [namesText(game), game.tags.Event && isolateName(game.tags.Event), t.turnCount(game.turns), resultText(game)]
      .filter(Boolean)
      .join(" · ");
  return (
    <div ref={list} class="stack several">
      <h2>{moreWords().open.several}</h2>
      {games.map((game, index) => (
        <LinkButton key={index} href={address.link(game.code)}>{`${index + 1}. ${facts(game)}`}</LinkButton>
      ))}
    </div>
  );
}

import type { VNode } from "preact";
import { PlayPage } from "../play/play-page.js";
import { currentGame } from "../state/site.js";

/** The first screen: the current game. */
export function Play(): VNode {
  const game = currentGame();
  return <PlayPage key={game} game={game} />;
}

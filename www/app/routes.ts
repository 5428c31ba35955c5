// The screens, by their addresses. All but Play load with this file, after the first screen has shown.
import { findCode, leadingCode } from "../remote/code.js";
import { isLetter } from "../remote/letter.js";
import { analysis } from "./screens/analysis.js";
import { editor } from "./screens/editor.js";
import { embed } from "./screens/embed.js";
import { games } from "./screens/games.js";
import { invitation } from "./screens/invitation.js";
import { invite } from "./screens/invite.js";
import { learn } from "./screens/learn.js";
import { letterScreen } from "./screens/letter.js";
import { menu } from "./screens/menu.js";
import { newGame } from "./screens/new-game.js";
import { open } from "./screens/open.js";
import { play } from "./screens/play.js";
import { puzzlesScreen } from "./screens/puzzles.js";
import { replay } from "./screens/replay.js";
import { results } from "./screens/results.js";
import { review } from "./screens/review.js";
import { rules } from "./screens/rules.js";
import { settingsScreen } from "./screens/settings.js";
import { share } from "./screens/share.js";
import type { Screen } from "./ui.js";

const SCREENS = new Map<string, Screen>(
  Object.entries<Screen>({
    new: newGame,
    menu,
    settings: settingsScreen,
    games,
    invite,
    invitation,
    results,
    share,
    open,
    embed,
    learn,
    rules,
    puzzles: puzzlesScreen,
    review,
    analysis: (visit) => (visit.argument ? analysis : editor)(visit),
    edit: editor,
  }),
);

export function screenFor(hash: string, signal: AbortSignal): HTMLElement {
  const [start, name = "", argument = "", spot = ""] = hash.split("/");
  if (start === "#g" || start?.startsWith("#g=") || /^#g%3D/i.test(hash)) {
    const code = findCode(hash.replace(/%(0A|0D|20|E2%80%8[B-F])/gi, "")) ?? "";
    return (isLetter(code) ? letterScreen : replay)({ argument: code, spot: "", signal });
  }
  const screen = start === "#" ? SCREENS.get(name) : undefined;
  // A game's code, without what a messenger has added to it.
  return (screen ?? play)({ argument: leadingCode(argument) ?? argument, spot, signal });
}

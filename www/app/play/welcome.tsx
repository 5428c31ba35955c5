import type { VNode } from "preact";
import { address } from "../addresses.js";
import { Button } from "../components/button.js";
import { LinkButton } from "../components/link-button.js";
import { go } from "../history.js";
import { words } from "../language.js";
import { games, store } from "../state/site.js";

function knowsGame(): void {
  store.settings.update({ welcomed: true, knowsGame: true });
  // A game that the player has not touched gives way to one at the new level.
  const { details, worthSaving } = games.current();
  if (worthSaving || !details.adaptive) return;
  games.begin(details);
  go(address.play);
}

/** Asks a visitor, once, whether they are new to the game. Playing on answers it too. */
export function Welcome(): VNode {
  const t = words().welcome;
  return (
    <div class="row welcome">
      <span>{t.question}</span>
      <LinkButton href={address.learn()} kind="primary" onClick={() => store.settings.update({ welcomed: true })}>
        {t.isNew}
      </LinkButton>
      <Button action="knows-game" onClick={knowsGame}>
        {t.knows}
      </Button>
    </div>
  );
}

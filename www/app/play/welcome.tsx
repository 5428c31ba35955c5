import type { VNode } from "preact";
import { address } from "../addresses.js";
import { IconButton } from "../components/icon-button.js";
import { LinkButton } from "../components/link-button.js";
import { words } from "../language.js";
import { store } from "../state/site.js";

/** Offers a newcomer the lessons, once. */
export function Welcome(): VNode {
  const t = words();
  const answer = (): void => store.settings.update({ welcomed: true });
  return (
    <div class="row welcome">
      <span>{t.welcome}</span>
      <LinkButton href={address.learn()} kind="primary" onClick={answer}>
        {t.welcomeAction}
      </LinkButton>
      <IconButton icon="close" label={t.dismiss} onClick={answer} />
    </div>
  );
}

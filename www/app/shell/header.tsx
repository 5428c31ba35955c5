import type { VNode } from "preact";
import { address } from "../addresses.js";
import { Icon } from "../components/icon.js";
import { IconButton } from "../components/icon-button.js";
import { words } from "../language.js";
import { visit } from "../router.js";
import { settings, store } from "../state/site.js";
import { destinations } from "./destinations.js";

export function Header(): VNode {
  const t = words();
  const { sound } = settings.value;
  return (
    <header>
      <a href={address.play} class="brand">
        <span class="logo" />
        <span class="name">{t.name}</span>
      </a>
      <nav>
        {destinations()
          .slice(0, 6)
          .map(([href, text]) => (
            <a key={href} href={href} aria-current={href === (visit.value?.hash || address.play)}>
              {text}
            </a>
          ))}
      </nav>
      <a href={address.learn()} class="button icon learn" aria-label={t.titles.learn}>
        <Icon name="learn" />
      </a>
      <IconButton
        icon={sound ? "sound" : "muted"}
        label={sound ? t.mute : t.unmute}
        onClick={() => store.settings.update({ sound: !sound })}
      />
      <a href={address.menu} class="button icon menu" aria-label={t.menu}>
        <Icon name="menu" />
      </a>
    </header>
  );
}

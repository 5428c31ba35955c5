import type { VNode } from "preact";
import { address } from "../addresses.js";
import { Icon } from "../components/icon.js";
import { IconButton } from "../components/icon-button.js";
import { words } from "../language.js";
import { wide } from "../state/device.js";
import { settings, store } from "../state/site.js";
import { Navigation } from "./navigation.js";

export function Header(): VNode {
  const t = words();
  const { sound } = settings.value;
  return (
    <header>
      <a href={address.play} class="brand">
        <span class="logo" />
        <span class="name">{t.name}</span>
      </a>
      {wide.value && <Navigation />}
      <a href={address.learn()} class="button icon learn" aria-label={t.titles.learn}>
        <Icon name="learn" />
      </a>
      <IconButton
        icon={sound ? "sound" : "muted"}
        label={sound ? t.mute : t.unmute}
        onClick={() => store.settings.update({ sound: !sound })}
      />
    </header>
  );
}

// The warnings and notices above every screen.
import { make } from "../../shared/dom.js";
import { language, words } from "../language.js";
import { store } from "../store.js";
import { button, iconButton, linkButton } from "../ui.js";
import { downloadUnsaved } from "./backup.js";

type Banner = "notSaved" | "removed" | "setAside" | "newer" | "updated";

export const banners = make("div", { class: "banners", role: "status" });
const dismissed = new Set<Banner>();
let updated = false;
let drawn = "";

export function announceUpdate(): void {
  updated = true;
  drawBanners();
}

function draw(banner: Banner): HTMLElement {
  const t = words();
  const dismiss = iconButton("close", t.dismiss, () => {
    dismissed.add(banner);
    drawBanners();
  });
  const reload = [button("reload", t.reload, () => location.reload()), dismiss];
  const actions = {
    // It goes when the game is saved, and not before.
    notSaved: [button("download-unsaved", t.download, downloadUnsaved), linkButton("#/games", t.freeSpace)],
    removed: [button("keep-removed", t.far.keep, () => store.desk.current().save()), dismiss],
    setAside: [linkButton("#/games", t.games.title), dismiss],
    newer: reload,
    updated: reload,
  };
  return make("div", { class: "row", "data-banner": banner }, make("span", {}, t.banners[banner]), ...actions[banner]);
}

export function drawBanners(): void {
  const { unsavedKeys, troubles } = store.shelf;
  const raised: Banner[] = [...(unsavedKeys.length ? ["notSaved" as const] : []), ...troubles];
  if (store.desk.removed) raised.push("removed");
  else dismissed.delete("removed");
  if (updated && !troubles.has("newer")) raised.push("updated");
  const shown = raised.filter((banner) => !dismissed.has(banner));
  // This runs at every save, and buttons that were made again would not take a tap.
  if (drawn === language() + shown) return;
  drawn = language() + shown;
  banners.replaceChildren(...shown.map(draw));
}

// Everything out of this browser as one file, and back in.
import { field, make } from "../../shared/dom.js";
import { parse } from "../../store/format.js";
import { SAVED_GAME } from "../../store/saved-game.js";
import { GAME } from "../../store/site/keys.js";
import { chooseFile, saveFile } from "../files.js";
import { words } from "../language.js";
import { store } from "../store.js";
import { button, notice, paragraph, row } from "../ui.js";

/** Several times what any browser lets a site store. */
const LARGEST_BACKUP = 60_000_000;

function downloadBackup(): void {
  saveFile(`kharbga-${new Date().toISOString().slice(0, 10)}.json`, store.backup.write());
}

/** The one game that could not be saved, as a file that opens anywhere; or else everything. */
export function downloadUnsaved(): void {
  const { shelf } = store;
  const [key, another] = shelf.unsavedKeys.filter((key) => key.startsWith(GAME));
  const record = key && !another && parse(shelf.text(key), SAVED_GAME).value?.record;
  if (record) saveFile("game.kharbga", record);
  else downloadBackup();
}

/** For a backup that left as text, from a browser that saves no files. */
function pastedBackup(restore: (text: string) => void): HTMLElement {
  const t = words().hosting;
  const box = make("textarea", { name: "backup-text", dir: "ltr", rows: "4", spellcheck: "false" });
  const take = button("import-pasted", t.importPasted, () => restore(box.value));
  return make(
    "details",
    {},
    make("summary", { class: "button", "data-action": "paste-backup" }, t.pasteBackup),
    make("div", { class: "stack" }, field(t.backupText, box), row(take)),
  );
}

export function backupSection(): HTMLElement {
  const t = words().backup;
  const told = notice("status");
  const restore = (text: string | null): void => {
    const added = store.backup.restore(text ?? "");
    told.textContent = typeof added === "number" ? t.restored(added) : t[added];
    store.shelf.refresh();
  };
  return make(
    "section",
    { class: "stack" },
    make("h2", {}, t.title),
    paragraph(t.help),
    row(button("export", t.export, downloadBackup)),
    field(t.import, chooseFile("backup", LARGEST_BACKUP, restore)),
    pastedBackup(restore),
    told,
  );
}

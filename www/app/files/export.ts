// Saving what the site stores.
import { Game } from "kharbga";
import { borrow } from "../../shared/games.js";
import { writeBackup } from "../../store/site/backup.js";
import { GAME } from "../../store/site/keys.js";
import { store } from "../state/site.js";
import { dateText, gameFileName } from "./names.js";
import { saveFile } from "./save.js";

export function saveBackup(): void {
  saveFile(`kharbga-${dateText(Date.now())}.json`, writeBackup(store.storage));
}

/** The one game that could not be saved, as a file that opens anywhere; or else everything. */
export function saveUnsaved(): void {
  const [key, another] = store.storage.unsavedKeys.filter((key) => key.startsWith(GAME));
  const entry = key && !another ? store.library.entry(key) : undefined;
  if (!entry) return void saveBackup();
  const tags = borrow(Game.fromRecord(entry.record), (game) => game.tags());
  saveFile(`${gameFileName(tags)}.kharbga`, entry.record);
}

// Taking in a backup or a file of games, and what the player is told of it.
import { signal } from "@preact/signals";
import { BackupError } from "../../store/site/backup.js";
import { type ImportReport, importBackup, importRecords } from "../../store/site/import.js";
import { address } from "../addresses.js";
import { go } from "../history.js";
import { explain, words } from "../language.js";
import { moreWords } from "../more-words.js";
import { store } from "../state/site.js";
import type { Contents } from "./contents.js";

/** What came of the last import. My games shows it until the player leaves. */
export const importReport = signal<ImportReport | undefined>(undefined);

export function importContents(contents: Contents): void {
  if ("message" in contents) go(address.link(contents.message));
  else if ("backup" in contents) importReport.value = importBackup(store, contents.backup);
  else
    importReport.value = importRecords(
      store,
      contents.games.map(({ record }) => record),
    );
}

export function reportText({ added, updated, leftOut }: ImportReport): string {
  const t = words().backup;
  return [t.added(added), updated && t.updated(updated), leftOut && t.leftOut(leftOut)].filter(Boolean).join(" ");
}

/** Why a text is not worth reading, if so. Null is a file in an encoding that cannot be read. */
export function emptyText(text: string | null): string {
  return text === null ? moreWords().open.encoding : text.trim() ? "" : moreWords().open.empty;
}

export function explainFile(error: unknown): string {
  return error instanceof BackupError ? words().backup[error.fault] : explain(error);
}

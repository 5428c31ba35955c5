// The game last worked on in Analysis.
import type { Format } from "../format.js";

/** `id` names the entry of the browser's history that it was written in. */
export type LastAnalysis = { id: string; record: string };

const text = (value: unknown): string => (typeof value === "string" ? value : "");

export const LAST_ANALYSIS: Format<LastAnalysis> = {
  migrations: [],
  read: ({ id, record }) => ({ id: text(id), record: text(record) }),
};

// The library's entries with what their cards show. Only the games that are shown are replayed, each once.
import type { Entry, Library } from "../../store/site/library.js";
import { type Summary, summaryOfEntry } from "../state/summary.js";

/** A deleted game has no summary. */
export type Item = { entry: Entry; summary?: Summary };

export class GameListing {
  private readonly byRecord = new Map<string, Summary | undefined>();

  constructor(private readonly library: Library) {}

  latest(wanted: number): { items: Item[]; hasMore: boolean } {
    const items: Item[] = [];
    for (const entry of this.library.listWithDeleted()) {
      if (items.length >= wanted) return { items, hasMore: true };
      const summary = entry.deleted ? undefined : this.summary(entry);
      // Stored data 1 also holds games that were opened and never played.
      const begun = summary && (summary.steps > 0 || summary.outcome || entry.far || entry.isAnalysis);
      if (begun || entry.deleted) items.push({ entry, summary });
    }
    return { items, hasMore: false };
  }

  private summary({ key, record }: Entry): Summary | undefined {
    if (!this.byRecord.get(record)) this.byRecord.set(record, summaryOfEntry(this.library, key));
    return this.byRecord.get(record);
  }
}

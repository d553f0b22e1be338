import { sql, type Column, type SQL } from "drizzle-orm";
import type { Cursor } from "../../api/records";

/** The condition for the page after a cursor. Pages run newest first, with ties broken by id. */
export function olderThan(after: Cursor | undefined, at: Column, id: Column): SQL | undefined {
  return after && sql`(${at}, ${id}) < (${after.at}, ${after.id})`;
}

/** Cuts one page from `found`, which has more than `limit` entries if there is a next page. */
export function pageOf<Entry extends Cursor>(
  found: readonly Entry[],
  limit: number,
): { entries: Entry[]; next: string | null } {
  const entries = found.toSorted((a, b) => b.at - a.at || (a.id < b.id ? 1 : -1)).slice(0, limit);
  const last = found.length > limit ? entries.at(-1) : undefined;
  return { entries, next: last ? `${last.at}_${last.id}` : null };
}

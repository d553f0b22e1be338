import * as z from "zod";
import type { PreviewQuery, PreviewReply, PreviewTable } from "../../api/packs";
import {
  COLUMN_ROLES,
  faultInRoles,
  REPEATABLE_ROLES,
  type ColumnRole,
} from "../../questions/packs/roles";

const tableLayout = z.object({
  chosen: z.boolean(),
  /** The line of the header, or 0 if there is none. */
  header: z.int(),
  roles: z.array(z.enum(COLUMN_ROLES)),
  /** The header settles the roles, and nobody has changed them. */
  sure: z.boolean(),
});

/** How to read each table of a file, in the order of a preview's `tables`. */
export const layout = z.array(tableLayout);

export type TableLayout = z.infer<typeof tableLayout>;
export type Layout = z.infer<typeof layout>;

export function layoutOf({ tables = [] }: PreviewReply): Layout {
  return tables.map(({ chosen, header, roles, sure }) => ({ chosen, header, roles, sure }));
}

/** Whether a person must say how to read the file's tables, before it gives any question. */
export function needsLayout({ columns, tables = [] }: PreviewReply): boolean {
  return columns?.sure === false || (tables.length > 0 && !tables.some(({ chosen }) => chosen));
}

/** Whether the server would take this layout. */
export function isReadable(tables: Layout): boolean {
  const chosen = tables.filter(({ chosen }) => chosen);
  return chosen.length > 0 && chosen.every(({ roles }) => faultInRoles(roles) === null);
}

export function queryOf(tables: Layout | null): PreviewQuery {
  if (!tables) return {};
  const chosen = tables.filter(({ chosen }) => chosen);
  const places = tables.flatMap(({ chosen }, place) => (chosen ? [place] : []));
  return {
    ...(tables.length > 1 && { sheets: places.join() }),
    // A header says more than its roles, such as that answers are letters, so it is left to speak.
    ...(chosen.some(({ sure }) => !sure) && {
      columns: chosen.map(({ roles }) => roles.join()).join(";"),
      header: chosen.map(({ header }) => header).join(),
    }),
  };
}

/** Gives a column a role. If only one column can have it, the one that had it is no longer used. */
export function withRole(table: TableLayout, column: number, role: ColumnRole): TableLayout {
  const isTaken = (other: ColumnRole): boolean =>
    other === role && !REPEATABLE_ROLES.includes(role);
  const roles = table.roles.map((other, place) =>
    place === column ? role : isTaken(other) ? "skip" : other,
  );
  return { ...table, roles, sure: false };
}

/**
 * Whether the layout of one file also fits another, as it does a corrected copy. Each table must
 * have as many columns, and the same header on the same line. With no header, half of its first rows
 * must be unchanged.
 */
export function isLaidOutAlike(before: PreviewReply, after: PreviewReply): boolean {
  const [old, next] = [before.tables ?? [], after.tables ?? []];
  return old.length === next.length && old.every((table, place) => isAlike(table, next[place]));
}

function isAlike(table: PreviewTable, other: PreviewTable | undefined): boolean {
  if (table.roles.length !== other?.roles.length) return false;
  // The second file may have gained a header, which the first one's layout would take for a question.
  const header = table.header || other.header;
  const headerOf = ({ rows }: PreviewTable): string =>
    JSON.stringify(rows.find(({ line }) => line === header));
  if (header > 0) return headerOf(table) === headerOf(other);
  const rows = new Set(other.rows.map(({ cells }) => JSON.stringify(cells)));
  const same = table.rows.filter(({ cells }) => rows.has(JSON.stringify(cells))).length;
  return 2 * same >= Math.min(table.rows.length, other.rows.length);
}

import { sql } from "drizzle-orm";
import { index, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./instant";

/** A lesson, homework or a crowd's match. The row is there before the match is recorded. */
export const reports = pgTable(
  "reports",
  {
    matchId: uuid("match_id").primaryKey(),
    /** It stays a guest's id after that guest joins an account. Null if nobody presented. */
    presenterId: text("presenter_id"),
    code: text().notNull(),
    packId: uuid("pack_id"),
    /** The pack's name at the time. */
    name: text(),
    closesAt: instant("closes_at"),
    startedAt: instant("started_at").notNull(),
    /** This and the next two are set when the match is recorded. */
    endedAt: instant("ended_at"),
    playerCount: smallint("player_count").notNull().default(0),
    /** A JSON array of the questions as they were dealt. */
    questions: text(),
  },
  (table) => [
    index("reports_presenter").on(table.presenterId, table.startedAt),
    index("reports_open")
      .on(table.packId)
      .where(sql`${table.endedAt} is null`),
  ],
);

/** One player's name and answers. The same seat's row in `participants` says whose they are. */
export const reportSheets = pgTable(
  "report_sheets",
  {
    matchId: uuid("match_id")
      .notNull()
      .references(() => reports.matchId, { onDelete: "cascade" }),
    seat: smallint().notNull(),
    /** A `ReportPlayer`, as JSON text. */
    sheet: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.seat] })],
);

import { index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { ReportReason } from "../../../../api/constants";
import { instant } from "./instant";

export const packs = pgTable(
  "packs",
  {
    id: uuid().primaryKey(),
    /** A guest or an account. */
    ownerId: text("owner_id").notNull(),
    link: text().notNull().unique(),
    name: text().notNull(),
    /** The current revision, with its size and its count of questions: in all, and of each basic kind. */
    revision: uuid().notNull(),
    total: integer().notNull().default(0),
    choice: integer().notNull(),
    number: integer().notNull(),
    bytes: integer().notNull(),
    savedAt: instant("saved_at").notNull(),
  },
  (table) => [index("packs_owner").on(table.ownerId)],
);

/** A pack's questions as of one save. A revision outlives an edit while a match may need it. */
export const packRevisions = pgTable(
  "pack_revisions",
  {
    id: uuid().primaryKey(),
    packId: uuid("pack_id").notNull(),
    /** A JSON array. */
    questions: text().notNull(),
    savedAt: instant("saved_at").notNull(),
    /** When the pack was next edited, or deleted. */
    retiredAt: instant("retired_at"),
    /** When an instance last read it to deal from. */
    dealtAt: instant("dealt_at").notNull().default(0),
  },
  (table) => [index("pack_revisions_pack").on(table.packId)],
);

/** How often each of a pack's questions has been asked and missed. */
export const packTallies = pgTable(
  "pack_tallies",
  {
    packId: uuid("pack_id")
      .notNull()
      .references(() => packs.id, { onDelete: "cascade" }),
    /** The question's fingerprint. */
    question: text().notNull(),
    asked: integer().notNull(),
    missed: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.packId, table.question] })],
);

export const questionReports = pgTable(
  "question_reports",
  {
    /** The same for every question that is made of the same facts. */
    questionId: text("question_id").notNull(),
    playerId: text("player_id").notNull(),
    /** The question as it was dealt, in JSON. */
    question: text().notNull(),
    reason: text().$type<ReportReason>().notNull(),
    note: text(),
    at: instant("at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.questionId, table.playerId] })],
);

/** The bank's facts and technical questions that are no longer dealt. */
export const withdrawals = pgTable("withdrawals", {
  key: text().primaryKey(),
  at: instant("at").notNull(),
});

import {
  boolean,
  customType,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { ReportReason } from "../../../../api/constants";
import type { StoredPicture } from "../../../../api/pictures";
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
    /** The ids of the pictures in those questions. */
    pictures: uuid().array().notNull().default([]),
    savedAt: instant("saved_at").notNull(),
    /** When the pack was next edited, or deleted. */
    retiredAt: instant("retired_at"),
    /** When an instance last read it to deal from. */
    dealtAt: instant("dealt_at").notNull().default(0),
  },
  (table) => [index("pack_revisions_pack").on(table.packId)],
);

const bytea = customType<{ data: Buffer<ArrayBuffer> }>({ dataType: () => "bytea" });

/** The pictures of packs' questions. */
export const pictures = pgTable(
  "pictures",
  {
    /** The end of its address. It is made with the signing secret, so it tells nothing. */
    id: uuid().primaryKey(),
    /** A guest or an account. */
    ownerId: text("owner_id").notNull(),
    /** The SHA-256 of `data`, by which an owner's repeated upload is found. It is never sent. */
    digest: text().notNull(),
    type: text().$type<StoredPicture["type"]>().notNull(),
    bytes: integer().notNull(),
    data: bytea().notNull(),
    /** It has not been saved in a pack since it was uploaded. */
    isDraft: boolean("is_draft").notNull().default(true),
    /** When it was last uploaded or saved, or seen in a retired revision. */
    usedAt: instant("used_at").notNull(),
  },
  (table) => [index("pictures_owner").on(table.ownerId, table.digest)],
);

/** How often each of a pack's questions has been asked and missed. */
export const packTallies = pgTable(
  "pack_tallies",
  {
    packId: uuid("pack_id")
      .notNull()
      .references(() => packs.id, { onDelete: "cascade" }),
    /** The question's id. */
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

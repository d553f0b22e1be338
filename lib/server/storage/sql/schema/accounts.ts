import { boolean, index, jsonb, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { ActivityType } from "../../../../api/account";
import { instant } from "./instant";

export const accounts = pgTable("accounts", {
  id: text().primaryKey(),
  /** Trimmed, and in lower case. */
  email: text().notNull().unique(),
  name: text().notNull(),
  passwordHash: text("password_hash").notNull(),
  createdAt: instant("created_at").notNull(),
});

/** The column of a row that is deleted with its account. */
const ofAccount = {
  accountId: text("account_id")
    .notNull()
    .references(() => accounts.id, { onDelete: "cascade" }),
};

export const sessions = pgTable(
  "sessions",
  {
    id: uuid().primaryKey(),
    ...ofAccount,
    tokenHash: text("token_hash").notNull().unique(),
    device: text(),
    startedAt: instant("started_at").notNull(),
    usedAt: instant("used_at").notNull(),
  },
  (table) => [index("sessions_account").on(table.accountId)],
);

/** The six-digit codes that have been emailed, each with what typing it will do. */
export const emailCodes = pgTable(
  "challenges",
  {
    id: uuid().primaryKey(),
    purpose: text({ enum: ["register", "login", "reset"] }).notNull(),
    email: text().notNull(),
    /** The new password's hash; or, for a sign-in, the hash that the password was checked against. */
    passwordHash: text("password_hash").notNull(),
    name: text(),
    /** The guest who asked for the code. */
    guestId: text("guest_id"),
    /** Whether the request had an unlock code, in which case its emails are counted separately. */
    unlocked: boolean().notNull().default(false),
    codeHash: text("code_hash").notNull(),
    tries: smallint().notNull(),
    sentAt: instant("sent_at").notNull(),
  },
  (table) => [index("challenges_email").on(table.email)],
);

/** Each email sent and each password tried in the last hour, keyed by a hash of the email address. */
export const attempts = pgTable(
  "attempts",
  { id: uuid().primaryKey(), key: text().notNull(), at: instant("at").notNull() },
  (table) => [index("attempts_key").on(table.key, table.at)],
);

/** Guests who became accounts. A match that one began before `mergedAt` is the account's. */
export const mergedGuests = pgTable(
  "merged_guests",
  {
    guestId: text("guest_id").primaryKey(),
    /** Null once the account is deleted. The row stays, or the guest's token would work again. */
    accountId: text("account_id").references(() => accounts.id, { onDelete: "set null" }),
    mergedAt: instant("merged_at").notNull(),
  },
  (table) => [
    index("merged_guests_account").on(table.accountId, table.mergedAt),
    index("merged_guests_recent").on(table.mergedAt),
  ],
);

export const activity = pgTable(
  "activity",
  {
    id: uuid().primaryKey(),
    ...ofAccount,
    at: instant("at").notNull(),
    type: text().$type<ActivityType>().notNull(),
    device: text(),
  },
  (table) => [index("activity_account").on(table.accountId, table.at, table.id)],
);

export const bots = pgTable(
  "bots",
  {
    id: text().primaryKey(),
    ...ofAccount,
    name: text().notNull(),
    createdAt: instant("created_at").notNull(),
    /** Null once the token is revoked. */
    tokenHash: text("token_hash").unique(),
    issuedAt: instant("issued_at").notNull(),
    usedAt: instant("used_at"),
    /** When the bot last polled for its events, and the games that it then named. */
    seenAt: instant("seen_at").notNull().default(0),
    games: jsonb().$type<string[]>().notNull().default([]),
  },
  (table) => [index("bots_account").on(table.accountId), index("bots_seen").on(table.seenAt)],
);

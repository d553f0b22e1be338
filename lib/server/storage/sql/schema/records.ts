import { sql } from "drizzle-orm";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { Participant } from "../../../../api/records";
import type { Figures, Level } from "../../../../games/game";
import type { Career, SeatResult } from "../../../../rooms/career";
import { instant } from "./instant";

export const matches = pgTable(
  "matches",
  {
    id: uuid().primaryKey(),
    game: text().notNull(),
    rules: jsonb().notNull(),
    reason: text().notNull(),
    startedAt: instant("started_at").notNull(),
    endedAt: instant("ended_at").notNull(),
    format: smallint().notNull(),
    /** A JSON array of the room's events, from this match's start to its end. */
    log: text().notNull(),
    uploaded: boolean().notNull().default(false),
    /** The pack that its questions came from. */
    packId: uuid("pack_id"),
    /** Its answers were kept in `reports`, where they can be erased, so its `log` is empty. */
    hasReport: boolean("has_report").notNull().default(false),
  },
  (table) => [
    index("matches_pack")
      .on(table.packId, table.endedAt)
      .where(sql`${table.packId} is not null`),
    index("matches_uploaded")
      .on(table.id)
      .where(sql`${table.uploaded}`),
  ],
);

export const participants = pgTable(
  "participants",
  {
    matchId: uuid("match_id")
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
    seat: smallint().notNull(),
    kind: text().$type<Participant["kind"]>().notNull(),
    /** A person has an id, until their account is deleted; a computer has a level. */
    playerId: text("player_id"),
    /** A guest's name. An account's or a bot's is in its own table. */
    name: text(),
    level: text().$type<Level>(),
    result: text().$type<SeatResult["result"]>().notNull(),
    figures: jsonb().$type<Figures>(),
    /** `game` and `endedAt` repeat the match's, so that one index scan gives a player's history. */
    game: text().notNull(),
    endedAt: instant("ended_at").notNull(),
    /** False where the match counts towards nothing, as when one person had two seats. */
    counted: boolean().notNull().default(true),
    rating: jsonb().$type<Participant["rating"]>(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    // Their last two columns let a filter pass over rows without reading them.
    index("participants_history").on(
      table.playerId,
      table.endedAt,
      table.matchId,
      table.result,
      table.rating,
    ),
    index("participants_game").on(
      table.playerId,
      table.game,
      table.endedAt,
      table.matchId,
      table.result,
      table.rating,
    ),
    index("participants_rated")
      .on(table.playerId, table.game, table.endedAt)
      .where(sql`${table.rating} is not null`),
  ],
);

/** Each player's totals for a game. They cache `participants`, so a profile reads a single row. */
export const careers = pgTable(
  "careers",
  {
    playerId: text("player_id").notNull(),
    game: text().notNull(),
    /** Null where the totals must be recomputed. */
    career: jsonb().$type<Career>(),
    lastAt: instant("last_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.game] })],
);

export const ratings = pgTable(
  "ratings",
  {
    playerId: text("player_id").notNull(),
    game: text().notNull(),
    rating: doublePrecision().notNull(),
    deviation: doublePrecision().notNull(),
    volatility: doublePrecision().notNull(),
    matches: integer().notNull(),
    ratedAt: instant("rated_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.game] })],
);

/** Each account's or bot's place on each leaderboard: its latest rating, or its best score. */
export const standings = pgTable(
  "standings",
  {
    playerId: text("player_id").notNull(),
    board: text().notNull(),
    /** When the week began, or 0 for all time. */
    week: instant("week").notNull(),
    value: integer().notNull(),
    /** False for a provisional rating, which ranks below all others. */
    settled: boolean().notNull(),
    at: instant("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.board, table.week] }),
    index("standings_rank").on(table.board, table.week, table.settled, table.value),
  ],
);

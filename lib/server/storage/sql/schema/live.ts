import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./instant";

export const rooms = pgTable(
  "rooms",
  {
    code: text().primaryKey(),
    openedAt: instant("opened_at").notNull(),
  },
  (table) => [index("rooms_opened_at").on(table.openedAt)],
);

/** The column of a row that is deleted with its room. */
const ofRoom = {
  code: text()
    .notNull()
    .references(() => rooms.code, { onDelete: "cascade" }),
};

export const roomEvents = pgTable(
  "room_events",
  {
    ...ofRoom,
    number: integer().notNull(),
    at: instant("at").notNull(),
    /** JSON as text, since `jsonb` refuses some strings that a client may send as an id. */
    event: text().notNull(),
    pending: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.code, table.number] }),
    index("room_events_pending")
      .on(table.code)
      .where(sql`${table.pending}`),
  ],
);

export const roomMembers = pgTable(
  "room_members",
  {
    ...ofRoom,
    playerId: text("player_id").notNull(),
    name: text().notNull(),
    joinedAt: instant("joined_at").notNull(),
    seenAt: instant("seen_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.code, table.playerId] }),
    index("room_members_player").on(table.playerId, table.joinedAt),
  ],
);

/** The players who are looking for a quick match, or have just found one. */
export const matchQueue = pgTable(
  "seekers",
  {
    game: text().notNull(),
    playerId: text("player_id").notNull(),
    seenAt: instant("seen_at").notNull(),
    /** A `QueueEntry`, as JSON text. */
    entry: text("seeker").notNull(),
  },
  (table) => [primaryKey({ columns: [table.game, table.playerId] })],
);

/** The rooms that need each bot. */
export const inboxEntries = pgTable(
  "errands",
  {
    botId: text("bot_id").notNull(),
    ...ofRoom,
    number: integer().notNull(),
    at: instant("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.botId, table.code, table.number] }),
    index("errands_room").on(table.code),
  ],
);

/** The timed matches in play. `number` is that of the event that started each. */
export const dueMatches = pgTable(
  "due_matches",
  { ...ofRoom, number: integer().notNull(), at: instant("at").notNull() },
  (table) => [
    primaryKey({ columns: [table.code, table.number] }),
    index("due_matches_at").on(table.at),
  ],
);

/** One row, with the last time at which some instance was serving. */
export const heartbeat = pgTable("heartbeat", {
  id: integer().primaryKey(),
  at: instant("at").notNull(),
});

export const outages = pgTable(
  "outages",
  { from: instant("began_at").notNull(), until: instant("ended_at").notNull() },
  (table) => [primaryKey({ columns: [table.from, table.until] })],
);

export const counters = pgTable("counters", {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant("resets_at").notNull(),
});

export const secrets = pgTable("secrets", {
  name: text().primaryKey(),
  value: text().notNull(),
});

import { and, desc, eq, gt, gte, inArray, sql } from "drizzle-orm";
import { roomEvent, type PlayerId } from "../../../rooms/events";
import type { Member } from "../../../rooms/room";
import { LISTED_ROOMS, type Pending, type RoomStore } from "../contract";
import { appendIfFree, groupedAppend } from "./appends";
import type { Database } from "./database";
import { roomEvents, roomMembers, rooms } from "./schema";
import { statement } from "./statements";

/** The `joinedAt` of a member who was only ever touched, such as a solo player. `roomsOf` skips it. */
const UNLISTED = -1;

/** It waits for no flush. If a crash loses it, the match is found to be recorded already. */
const settle = statement<Pending>(
  "settle",
  sql`update ${roomEvents} set pending = false
      where code = ${sql.placeholder("code")} and number = ${sql.placeholder("number")}
      returning set_config('synchronous_commit', 'off', true)`,
);

/** Stores each event as a row. The primary key `(code, number)` settles every race. */
export function sqlRoomStore(database: Database): RoomStore {
  const { query } = database;

  async function saveMember(
    code: string,
    player: PlayerId,
    member: Member,
    joining: boolean,
  ): Promise<void> {
    const { name, seenAt } = member;
    const joinedAt = joining ? seenAt : UNLISTED;
    await query((db) =>
      db
        .insert(roomMembers)
        .select(
          sql`select code, ${player}, ${name}, ${joinedAt}, ${seenAt} from ${rooms} where code = ${code}`,
        )
        .onConflictDoUpdate({
          target: [roomMembers.code, roomMembers.playerId],
          set: { name, seenAt, ...(joining && { joinedAt }) },
        }),
    );
  }

  return {
    async open(code, event) {
      const written = await query((db) => {
        const room = db
          .$with("room")
          .as(
            db.insert(rooms).values({ code, openedAt: event.at }).onConflictDoNothing().returning(),
          );
        return db
          .with(room)
          .insert(roomEvents)
          .select(sql`select code, 1, ${event.at}, ${JSON.stringify(event)}, false from room`)
          .returning({ number: roomEvents.number });
      });
      return written.length > 0;
    },

    async read(code, from) {
      const rows = await query((db) =>
        db
          .select({ event: roomEvents.event })
          .from(roomEvents)
          .where(and(eq(roomEvents.code, code), gte(roomEvents.number, from)))
          .orderBy(roomEvents.number),
      );
      return rows.map((row) => roomEvent.parse(JSON.parse(row.event)));
    },

    append: groupedAppend(database, (appends) => appendIfFree(database, appends)),

    erase: async (code) => void (await query((db) => db.delete(rooms).where(eq(rooms.code, code)))),

    addMember: (code, player, member) => saveMember(code, player, member, true),
    touch: (code, player, member) => saveMember(code, player, member, false),

    async members(code, players) {
      const rows = await query((db) =>
        db
          .select()
          .from(roomMembers)
          .where(and(eq(roomMembers.code, code), inArray(roomMembers.playerId, players))),
      );
      return new Map(rows.map(({ playerId, name, seenAt }) => [playerId, { name, seenAt }]));
    },

    async roomsOf(player) {
      const rows = await query((db) =>
        db
          .select({ code: roomMembers.code })
          .from(roomMembers)
          .where(and(eq(roomMembers.playerId, player), gt(roomMembers.joinedAt, UNLISTED)))
          .orderBy(desc(roomMembers.joinedAt))
          .limit(LISTED_ROOMS),
      );
      return rows.map((row) => row.code);
    },

    pending: (limit) =>
      query((db) =>
        db
          .select({ code: roomEvents.code, number: roomEvents.number })
          .from(roomEvents)
          .where(sql`${roomEvents.pending}`)
          // With no order, a database that has no statistics would read every event to find them.
          .orderBy(roomEvents.code)
          .limit(limit),
      ),

    async settle({ code, number }) {
      await query((db) => settle({ db, hasOneSession: database.hasOneSession }, { code, number }));
    },
  };
}

import { and, eq, gt } from "drizzle-orm";
import { seeker, SEEKER_KEPT_MS, type Seekers } from "../contract";
import type { Database } from "./database";
import { seekers } from "./schema";

export function sqlSeekers({ query }: Database): Seekers {
  return {
    async put(game, entry) {
      const row = {
        game,
        playerId: entry.player,
        seenAt: entry.seenAt,
        seeker: JSON.stringify(entry),
      };
      await query((db) =>
        db
          .insert(seekers)
          .values(row)
          .onConflictDoUpdate({ target: [seekers.game, seekers.playerId], set: row }),
      );
    },
    async list(game, now) {
      const isRecent = gt(seekers.seenAt, now - SEEKER_KEPT_MS);
      const rows = await query((db) =>
        db
          .select()
          .from(seekers)
          .where(and(eq(seekers.game, game), isRecent)),
      );
      return rows.map((row) => seeker.parse(JSON.parse(row.seeker)));
    },
  };
}

import { eventsReply, eventsRequest, type EventsReply } from "../../api/bots";
import { accept } from "../../games/result";
import { challengerOf, openChallenge } from "../../rooms/challenge";
import { BOT, type BotCall } from "../accounts/access";
import { pollInbox } from "../bots/inbox";
import { markOnline, needsMarkingOnline } from "../bots/store";
import { endpoint } from "../http/endpoint";
import type { Snapshot } from "../rooms/transaction";
import { nullIfStorageFailed } from "../storage/failure";
import { noSuchGame, roomGames } from "./opening";
import { viewFor } from "./room-access";

export const botEvents = endpoint({
  name: "getBotEvents",
  summary: "Wait for the bot's challenges, turns and results",
  errors: [],
  method: "GET",
  path: "/api/bot/events",
  access: BOT,
  input: eventsRequest,
  output: eventsReply,
  held: true,
  async run({ wait, since, games }, call) {
    const { app, services, caller, signal } = call;
    const catalog = roomGames(app.catalog);
    const known = catalog.map(({ id }) => id);
    const named = games?.split(",").map((id) => id.trim()) ?? known;
    if (named.some((id) => !known.includes(id))) return noSuchGame(catalog, "games");
    await showOnline(
      call,
      known.filter((id) => named.includes(id)),
    );

    const parts = { ...services, time: app.time };
    const news = await pollInbox(parts, caller, { since, waitMs: wait * 1000, signal });
    return accept({
      challenges: news.challenges.flatMap((seen) => challengeIn(call, seen)),
      turns: news.turns.map((seen) => viewFor(call, seen)),
      ended: news.ended.map((seen) => viewFor(call, seen)),
      cursor: news.cursor,
    });
  },
});

/** Play goes on while the database is down. */
async function showOnline(
  { app, services, database, caller }: BotCall,
  games: string[],
): Promise<void> {
  const seenAt = app.time.now();
  if (!needsMarkingOnline(caller, games, seenAt) || services.botTokens?.isDatabaseDown) return;
  await database
    .query((db) => markOnline(db, caller.id, { games, seenAt }))
    .catch(nullIfStorageFailed);
}

function challengeIn(call: BotCall, seen: Snapshot): EventsReply["challenges"] {
  const { code, game, rules, rated, players } = viewFor(call, seen);
  const from = players[challengerOf(seen.room, call.caller.id)?.seat ?? -1];
  if (!from || from.kind === "computer") return [];
  const expiresAt = openChallenge(seen.room)?.expiresAt ?? null;
  const challenger = { name: from.name, kind: from.kind };
  return [{ code, game, rules, rated, challenger, rematch: expiresAt === null, expiresAt }];
}
